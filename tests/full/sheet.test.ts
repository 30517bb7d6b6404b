import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { afterAll, expect, test } from 'vitest';

const out = mkdtempSync(join(tmpdir(), 'sheet-'));
afterAll(() => rmSync(out, { recursive: true }));

const sheet = (words) =>
  spawnSync('npm', ['run', '-s', 'sheet', '--', ...words.split(' '), '--out', out], { encoding: 'utf8' });

/** How many pixels of the one page that a command wrote pass a test. */
function count({ stdout }, passes) {
  const { data } = PNG.sync.read(readFileSync(stdout.trim()));
  let found = 0;
  for (let i = 0; i < data.length; i += 4) if (passes(data[i], data[i + 1], data[i + 2])) found++;
  return found;
}

test('a row of the knight shows his red cloak', () => {
  const red = (red, green) => red > 60 && red > green * 2.2;
  expect(count(sheet('longsword --clips walk --no-marks'), red)).toBeGreaterThan(2000);
});

test('silhouettes are solid black, with no colour anywhere', () => {
  const made = sheet('husk --black');
  expect(count(made, (red) => red === 0)).toBeGreaterThan(3000);
  expect(count(made, (red, _, blue) => Math.abs(red - blue) > 80)).toBe(0);
});

test('a name that is wrong is answered with those that are right', () => {
  expect(sheet('husk --clips smite')).toMatchObject({ status: 1, stderr: expect.stringContaining('overhead') });
});
