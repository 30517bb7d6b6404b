import { describe, expect, test } from 'vitest';
import { library } from '../../tests/support/maps.ts';
import { SCRIPT, savedForms } from '../../tests/support/saved-forms.ts';
import { hashOf } from '../core/hash.ts';
import { replay } from '../core/replay.ts';
import { parseScript } from '../core/script.ts';

function play({ path, files }, resave = (text) => text) {
  const game = library.openMap(resave(files[path]), (name) => files[name] && resave(files[name]));
  const trace = Array.from(replay(parseScript(SCRIPT, game.vocabulary), game), () => game.trace());
  return { level: game.course.level, trace };
}

describe.each(['ascent', 'ashfall'])('one %s level gives one trace', (game) => {
  const forms = savedForms(game);
  const plain = play(forms[0]);

  test('which crosses most of the level', () => {
    const pixels = plain.trace.map(({ x }) => x * (game === 'ascent' ? 1 : 64));
    expect(Math.max(...pixels)).toBeGreaterThan(600);
  });

  test.each(forms)('saved with $name', (form) => {
    const { level, trace } = play(form);
    expect(level).toEqual(plain.level);
    expect(hashOf(trace)).toBe(hashOf(plain.trace));
  });

  test('with a byte-order mark and CRLF in every file', () => {
    for (const form of forms)
      expect(play(form, (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`).level, form.name).toEqual(plain.level);
  });
});
