import { resolve } from 'node:path';
import type { DevEnvironment, Plugin } from 'vite';
import { GAMES, type GameName, type Library } from '../src/cli/content/library.ts';
import { readStrings, stringsFor } from './strings.ts';

const PREFIX = 'virtual:content/';

/** Milliseconds. An editor saves in several writes, and the watcher reports only the first of those within 50. */
const SETTLE = 70;

function contentOf(library: Library, game: GameName) {
  const ids = library.levels().filter((level) => level.game === game);
  return {
    rules: game === 'ascent' ? library.ascentRules() : library.ashfallRules(),
    levels: Object.fromEntries(ids.map(({ id }) => [id, library.open(id).course.level])),
    strings: stringsFor(game, readStrings(library)),
  };
}

/** Engines read JSON faster than the same data as code. */
const moduleOf = (content: unknown) => `export const content = JSON.parse(${JSON.stringify(JSON.stringify(content))});`;

function sendContent(library: Library, { hot, moduleGraph }: DevEnvironment): void {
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
 * an edit to the running game, or shows what is wrong with it.
 */
export function contentPlugin(library: Library): Plugin {
  const folder = resolve(library.folder);
  const resolved = (page: string) => `\0${PREFIX}${page}`;
  return {
    name: 'content',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    load(id) {
      if (id === resolved('home')) return moduleOf({ strings: stringsFor('home', readStrings(library)) });
      const game = GAMES.find((name) => id === resolved(name));
      return game && moduleOf(contentOf(library, game));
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
