import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures.ts';

for (const [game, levels] of [
  ['ascent', 5],
  ['ashfall', 5],
]) {
  test(`${game}: the measuring run plays itself for 20 minutes, and reports each half minute @full`, async ({
    ascent,
    ashfall,
    page,
  }) => {
    test.setTimeout(600_000);
    const player = { ascent, ashfall }[game];
    await player.visit();
    const stored = await player.storage();
    await page.keyboard.press('F3');
    await player.choose('Measure for 20 min');
    await page.getByRole('button', { name: /^Stop/ }).waitFor();
    const outcomes = new Set();
    // Two seconds of frames of 80 ms, and one of 200.
    const play = () =>
      page.evaluate(() =>
        [...Array(24).fill(80), 200].flatMap((length) => {
          window.rig.frames(1, { length });
          return window.game.state()?.state ?? [];
        }),
      );
    while (await page.getByRole('button', { name: /^Stop/ }).isVisible())
      for (const state of await play()) outcomes.add(state);
    const [download] = await Promise.all([page.waitForEvent('download'), player.choose('Save report')]);
    const rows = readFileSync(await download.path(), 'utf8')
      .trim()
      .split('\n')
      .slice(1)
      .map((row) => row.split(','));
    expect(rows.map(([minute]) => Number(minute))).toEqual(Array.from({ length: 40 }, (_, i) => (i + 1) / 2));
    expect(new Set(rows.map((row) => row.slice(1, 6).join()))).toEqual(new Set(['80.0,80.0,200.0,low,0.65']));
    expect(new Set(rows.map((row) => row[6])).size).toBe(levels);
    expect(outcomes.size).toBeGreaterThan(4);
    expect(await player.storage()).toEqual(stored);
  });
}
