import { readFileSync } from 'node:fs';
import { deflateSync, strToU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { range } from '../../../tests/support/maps.ts';
import { Dice, mutated } from '../../../tests/support/mutations.ts';
import { Refusal } from '../imports/refusal.ts';
import { LINK_LIMITS, readLink, sealed, writeLink } from './link.ts';

const withMap = (text) => ({ game: 'ascent', level: { map: { name: 'cañón.tmx', text }, companions: [] } });

const SHARED = {
  ...withMap(readFileSync('content/ascent/levels/01.tmx', 'utf8')),
  at: { x: 220.5, y: -3 },
  run: '@ map a\n@ rules b\n10,right',
};
const LINK = writeLink(SHARED);

const sealedJson = (json) => sealed(deflateSync(strToU8(json)));

function refusalOf(work) {
  try {
    work();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.key;
    throw error;
  }
}

const refusalAt = (fragment) => refusalOf(() => readLink(fragment));

test('a link carries all that it was given, in letters and digits', () => {
  expect(LINK).toMatch(/^#share=[0-9A-Za-z]+$/);
  expect(readLink(LINK)).toEqual(SHARED);
});

test('a link of the first version still opens', () => {
  expect(
    readLink(
      '#share=1x154x15189ebaJYtBCoNAEATz20uclIcltCPlIyGFYBiO4oz1goK4uPEpz2gxxz0x1FBVXVBxEhB4iKKGgEYmaUAFibtz09PKR93Xf9GYpe2SSz0eHbmz2sHS0BsU8datz0qAvj8H7L4ggx4BMz1jpqBz2VP6z2Q19XfsBw',
    ),
  ).toEqual({ ...withMap('<map/>'), at: { x: 1, y: 2 }, run: '3,right' });
});

describe('on its way through a chat program', () => {
  const [mark, data] = [LINK.slice(0, 7), LINK.slice(7)];

  test.each(['\r\n', '%20', '%0A%3E%20', '\n> ', '-%0D%0A', '\u200b', '%C2%AD'])('it may be wrapped with %j', (gap) => {
    for (const width of [9, 72])
      expect(readLink(mark + data.replace(new RegExp(`.{${width}}`, 'g'), `$&${gap}`))).toEqual(SHARED);
  });

  test.each([').', '%20try%20this', '?utm_source=chat', '%'])('it may be followed by %j', (more) => {
    expect(readLink(LINK + more)).toEqual(SHARED);
  });

  test('cut off anywhere, it says so', () => {
    const refusals = range(data.length).map((length) => refusalAt(mark + data.slice(0, length)));
    expect(new Set(refusals)).toEqual(new Set(['link.cutOff']));
  });

  test('with any letter changed, it is refused', () => {
    const changed = range(data.length).map(
      (i) => mark + data.slice(0, i) + (data[i] === 'a' ? 'b' : 'a') + data.slice(i + 1),
    );
    expect(new Set(changed.map(refusalAt))).toEqual(new Set(['link.altered']));
  });
});

test('a later version is named as such, whatever follows its number', () => {
  expect(refusalAt('#share=2xanything')).toBe('link.newer');
});

test('too long a link is neither written nor read', () => {
  const dice = new Dice(1);
  const noise = withMap(
    range(LINK_LIMITS.characters)
      .map(() => String.fromCharCode(40 + dice.below(80)))
      .join(''),
  );
  expect(refusalOf(() => writeLink(noise))).toBe('link.tooLarge');
  expect(refusalAt(sealedJson(JSON.stringify(noise)))).toBe('link.tooLarge');
});

test('a short link that unpacks to too much is neither written nor read', () => {
  const limit = LINK_LIMITS.megabytes * 2 ** 20;
  const [under, over] = [limit - 200, limit].map((length) => withMap(' '.repeat(length)));
  expect(readLink(writeLink(under))).toEqual(under);
  expect(refusalOf(() => writeLink(over))).toBe('link.tooLarge');
  expect(refusalAt(sealedJson(JSON.stringify(over)))).toBe('link.tooLarge');
});

test.each([
  ['nothing but brackets', '['.repeat(500_000) + ']'.repeat(500_000)],
  ['an unknown game', '{"game":"../elsewhere","level":"a"}'],
  ['a start at infinity', '{"game":"ascent","level":"a","at":{"x":1e999,"y":0}}'],
])('a sound link with %s in it is refused', (_, json) => {
  expect(refusalAt(sealedJson(json))).toBe('link.altered');
});

describe('damaged links are read or refused, with no crash and no hang', () => {
  const json = JSON.stringify(SHARED);
  const packed = deflateSync(strToU8(json));
  const cases = Number(process.env.FUZZ_CASES ?? 1000);

  // The last two are sealed again, or the checksum would keep them from all that lies behind it.
  const damages = {
    'their letters': (dice) => mutated(LINK, dice),
    'their packed bytes': (dice) => {
      const bytes = packed.slice(0, dice.pick([packed.length, dice.below(packed.length)]));
      for (const _ of range(1 + dice.below(4))) bytes[dice.below(dice.pick([40, bytes.length]))] = dice.below(256);
      return sealed(bytes);
    },
    'their JSON': (dice) => sealedJson(mutated(json, dice)),
  };

  test.each(Object.keys(damages))('in %s', (name) => {
    const outcomes = range(cases).map((seed) => refusalAt(damages[name](new Dice(seed + 1))));
    expect(outcomes).toContain(undefined);
    expect(outcomes).toContain('link.altered');
  });
});
