import type { Plugin, Rolldown } from 'vite';
import { NEW_GAME } from '../src/ascent/campaign/save.ts';
import type { Library } from '../src/cli/content/library.ts';

/** The folders of `src/ascent/view/acts`, in order. */
const ACTS = ['dawn', 'dusk', 'night', 'storm', 'orbit'];

/** For each level's id, the places in `files` of those that it needs. */
interface Needs {
  files: string[];
  levels: Record<string, number[]>;
}

/** Runs in the page, so it may use nothing from outside itself. */
function preload({ files, levels }: Needs, behindTitle: string): void {
  const id = new URLSearchParams(location.search).get('level') ?? behindTitle;
  for (const file of Object.hasOwn(levels, id) ? levels[id] : []) {
    const link = Object.assign(document.createElement('link'), { rel: 'modulepreload', href: `../${files[file]}` });
    document.head.append(link);
  }
}

function needsOf(library: Library, bundle: Rolldown.OutputBundle, page: Rolldown.OutputChunk): Needs {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const withImports = (name: string): string[] => {
    const file = bundle[name];
    return [name, ...(file.type === 'chunk' ? file.imports.flatMap(withImports) : [])];
  };
  const filesOf = (module: string) =>
    chunks
      .filter(({ facadeModuleId }) => facadeModuleId?.endsWith(module))
      .flatMap(({ fileName }) => withImports(fileName));
  const inPage = withImports(page.fileName);
  const wanted = library.levels().flatMap(({ id, game }) => {
    if (game !== 'ascent') return [];
    const { level } = library.open(id).course;
    const act = 'act' in level && ACTS[level.act - 1];
    const names = new Set([...filesOf(`virtual:content/${id}`), ...filesOf(`/acts/${act}/${act}.ts`)]);
    return [{ id, names: [...names].filter((name) => !inPage.includes(name)) }];
  });
  const files = [...new Set(wanted.flatMap(({ names }) => names))];
  const places = wanted.map(({ id, names }) => [id, names.map((name) => files.indexOf(name))]);
  return { files, levels: Object.fromEntries(places) };
}

/**
 * Has Ascent's page fetch the level that it opens on, and that level's act, beside its script. Left to the script, each
 * would wait for the one before.
 */
export const preloadPlugin = (library: Library): Plugin => ({
  name: 'preload',
  apply: 'build',
  transformIndexHtml(html, { path, bundle, chunk }) {
    if (!path.startsWith('/ascent/') || !bundle || !chunk) return html;
    const parameters = [needsOf(library, bundle, chunk), NEW_GAME.level].map((value) => JSON.stringify(value));
    // Above the style sheets, for which an inline script would wait.
    return html.replace('</title>', (end) => `${end}<script>(${preload})(${parameters})</script>`);
  },
});
