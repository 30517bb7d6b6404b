import { expect, test } from 'vitest';
import { languageOf } from './language.ts';

const storing = (settings) => () => ({ getItem: (key) => settings[key.match(/\/(\w+)\/settings$/)[1]] ?? null });

test.each([
  [{}, 'es', 'es'],
  [{ ascent: '{"language":"es"}' }, 'en', 'es'],
  [{ ashfall: '{"language":"en"}', ascent: '{"shake":0}' }, 'es', 'en'],
  [{ ashfall: '{"language":"en"}', ascent: '{"language":"es"}' }, 'en', 'es'],
  [{ ashfall: '{"lang', ascent: '{"language":"es"}' }, 'en', 'es'],
  [{ ashfall: 'null', ascent: '{"language":"tlh"}' }, 'en', 'en'],
])('with the settings %o, a browser in %s gets the page in %s', (settings, browsers, language) => {
  expect(languageOf(storing(settings), browsers)).toBe(language);
});
