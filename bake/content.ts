import { resolve } from 'node:path';
import type { DevEnvironment, Plugin } from 'vite';
import { NEW_GAME } from '../src/ascent/campaign/save.ts';
import { FIRST_AREA } from '../src/ashfall/campaign/areas.ts';
import { GAMES, type GameName, type Library } from '../src/cli/content/library.ts';
import { listingOf } from './listing.ts';
import { readStrings, readTable, stringsFor } from './strings.ts';

const PREFIX = 'virtual:content/';

/** Milliseconds. An editor saves in several writes, and the watcher reports only the first of those within 50. */
const SETTLE = 70;

/** The only level that comes with a game's page. It is the backdrop of the title. */
const FIRST_LEVELS = { ascent: NEW_GAME.level, ashfall: FIRST_AREA };

function contentOf(library: Library, game: GameName) {
  const opened = library
    .levels()
    .flatMap(({ id, game: its }) => (its === game ? [{ id, play: library.open(id) }] : []));
  return {
    rules: game === 'ascent' ? library.ascentRules() : library.ashfallRules(),
    levels: Object.fromEntries(opened.map(({ id, play }) => [id, play.course.level])),
    catalogue: Object.fromEntries(opened.map(({ id, play }) => [id, listingOf(library, id, play)])),
    strings: stringsFor(game, readStrings(library)),
  };
}

/** Engines read JSON faster than the same data as code. */
const codeFor = (data: unknown) => `JSON.parse(${JSON.stringify(JSON.stringify(data))})`;

const moduleOf = (content: unknown) => `export const content = ${codeFor(content)};`;

/** Leaves the other levels to modules of their own. */
function lazyModuleOf({ levels, ...rest }: ReturnType<typeof contentOf>, firstId: string): string {
  const { [firstId]: first, ...others } = levels;
  const downloads = Object.keys(others).map(
    (id) => `${JSON.stringify(id)}: () => import(${JSON.stringify(PREFIX + id)})`,
  );
  return `export const content = { ...${codeFor({ ...rest, levels: { [firstId]: first } })}, downloads: { ${downloads} } };`;
}

function sendContent(library: Library, { hot, moduleGraph }: DevEnvironment): void {
  library.forget();
  moduleGraph.invalidateAll();
  // An update, even an empty one, is what takes an earlier error off the screen.
  hot.send({ type: 'update', updates: [] });
  try {
    for (const game of GAMES) hot.send(`content:${game}`, contentOf(library, game));
  } catch (error) {
    hot.send({ type: 'error', err: { message: (error as Error).message, stack: '' } });
  }
}

/**
 * Gives each page its game's content as plain data, checked here so that the page needs no parser. The dev server sends
 * an edit to the running game, with every level in it, or shows what is wrong with it.
 */
export function contentPlugin(library: Library): Plugin {
  const folder = resolve(library.folder);
  const resolved = (page: string) => `\0${PREFIX}${page}`;
  return {
    name: 'content',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    load(id) {
      const page = ['home', 'launcher'].find((name) => id === resolved(name));
      if (page) return moduleOf({ strings: stringsFor(page, readTable(library)) });
      const game = GAMES.find((name) => id === resolved(name));
      if (game) return lazyModuleOf(contentOf(library, game), FIRST_LEVELS[game]);
      if (!GAMES.some((name) => id.startsWith(resolved(`${name}/`)))) return undefined;
      return `export const level = ${codeFor(library.open(id.slice(resolved('').length)).course.level)};`;
    },
    configureServer({ watcher, environments: { client } }) {
      let settling: NodeJS.Timeout;
      watcher.add(folder).on('all', (_, path) => {
        if (!resolve(path).startsWith(folder)) return;
        clearTimeout(settling);
        settling = setTimeout(() => sendContent(library, client), SETTLE);
      });
    },
  };
}
