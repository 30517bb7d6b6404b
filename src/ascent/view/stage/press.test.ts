import { expect, test } from 'vitest';
import { WHITE } from '../paint/colour.ts';
import { ORIGIN } from '../paint/curves.ts';
import { drawingOf, WORDS } from '../paint/drawing.ts';
import { MARK } from '../paint/marks.ts';
import { Pen } from '../paint/pen.ts';
import { DIAMOND, HOOP } from '../paint/stamps.ts';
import { CORNERS_IN_SLUG } from './corners.ts';
import { Press } from './press.ts';

/** Prints a pen, and reads its slugs back as the shader would. */
function print(press, pen) {
  press.add(pen.marks);
  const { words } = press.marks;
  return Array.from(words.subarray(press.start, press.start + press.count), (texel, i) => {
    const at = texel * WORDS;
    const from = words[at + MARK.base] + (press.start + i) * CORNERS_IN_SLUG;
    const to = Math.min(from + CORNERS_IN_SLUG, words[at + MARK.end]);
    return { at, broken: words[at + MARK.broken], corners: [...press.stock.words.subarray(from * WORDS, to * WORDS)] };
  });
}

test('the slugs of each pen show every corner of its drawings once, and a drawing is stocked once', () => {
  const press = new Press();
  for (const drawings of [[DIAMOND], [HOOP, DIAMOND, HOOP]]) {
    const pen = new Pen().triangle(ORIGIN, ORIGIN, ORIGIN, WHITE);
    for (const drawing of drawings) pen.stamp(drawing);
    const slugs = print(press, pen);
    expect(slugs[0].corners).toEqual([]);
    expect(slugs.flatMap(({ corners }) => corners)).toEqual(drawings.flatMap(({ integers }) => [...integers]));
    expect(slugs.filter(({ at }) => at % MARK.words !== 0)).toEqual([]);
  }
  expect(press.stock.length).toBe((DIAMOND.count + HOOP.count) * WORDS);
});

test('only the marks that were broken in this frame are', () => {
  const pen = new Pen().stamp(DIAMOND).stamp(DIAMOND);
  const brokenIn = (painted) => print(new Press(), painted).map(({ broken }) => broken);
  pen.marks.breakFrom(1);
  expect(brokenIn(pen)).toEqual([0, 1]);
  expect(brokenIn(pen.clear().stamp(DIAMOND).stamp(DIAMOND))).toEqual([0, 0]);
});

test('what is kept outlasts the frames that follow, until it is asked for afresh or the stock is full', () => {
  const press = new Press();
  print(press, new Pen().stamp(HOOP));
  press.keep();
  const kept = press.marks.words.slice(0, press.marks.length);
  for (const drawing of [DIAMOND, HOOP]) {
    expect([press.begin(), press.marks.length]).toEqual([false, kept.length]);
    print(press, new Pen().stamp(drawing));
    expect(press.marks.words.slice(0, kept.length)).toEqual(kept);
  }
  expect([press.begin(true), press.marks.length, press.stock.length > 0]).toEqual([true, 0, true]);

  const vast = new Pen();
  for (let i = 0; i < 3; i++) vast.stamp(drawingOf(new Int32Array(90_000 * WORDS)));
  press.add(vast.marks);
  press.keep();
  expect([press.begin(), press.marks.length, press.stock.length]).toEqual([true, 0, 0]);
});
