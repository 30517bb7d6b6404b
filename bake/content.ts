import { join, resolve } from 'node:path';
import { parse } from 'csv-parse/sync';
import type { Plugin } from 'vite';
import { readText } from '../src/cli/content/files.ts';
import { GAMES, type GameName, Library } from '../src/cli/content/library.ts';

const PREFIX = 'virtual:content/';

function contentOf(library: Library, game: GameName) {
  const ids = library.levels().filter((level) => level.game === game);
  const rows = parse<{ key: string; en: string }>(readText(join(library.folder, 'strings.csv')), { columns: true });
  const foreign = (key: string) => GAMES.some((other) => other !== game && key.startsWith(`${other}.`));
  return {
    rules: game === 'ascent' ? library.ascentRules() : library.ashfallRules(),
    levels: Object.fromEntries(ids.map(({ id }) => [id, library.open(id).course.level])),
    strings: Object.fromEntries(rows.filter(({ key }) => !foreign(key)).map(({ key, en }) => [key, en])),
  };
}

/**
 * Gives each page its game's content as plain data, checked here so that the page needs no parser. The dev server sends
 * an edit to the running game, or shows what is wrong with it.
 */
export function contentPlugin(folder: string): Plugin {
  const library = new Library(folder);
  const resolved = (game: GameName) => `\0${PREFIX}${game}`;
  return {
    name: 'content',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    load(id) {
      const game = GAMES.find((name) => id === resolved(name));
      return game && `export const content = JSON.parse(${JSON.stringify(JSON.stringify(contentOf(library, game)))});`;
    },
    configureServer({ watcher, environments: { client } }) {
      let broken = false;
      watcher.add(folder).on('all', (_, path) => {
        if (!resolve(path).startsWith(folder)) return;
        client.moduleGraph.invalidateAll();
        try {
          for (const game of GAMES) client.hot.send(`content:${game}`, contentOf(library, game));
          // An update, even an empty one, is what takes the error off the screen.
          if (broken) client.hot.send({ type: 'update', updates: [] });
          broken = false;
        } catch (error) {
          broken = true;
          client.hot.send({ type: 'error', err: { message: (error as Error).message, stack: '' } });
        }
      });
    },
  };
}
