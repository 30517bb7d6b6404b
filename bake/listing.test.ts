import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { GAMES, Library } from '../src/cli/content/library.ts';
import { ascent } from '../tests/support/maps.ts';
import { listingOf } from './listing.ts';

const { open, spawn, solid, box } = ascent;

/** The gold time, in ticks, of a level whose goal is a little under two seconds away. */
function goldWith(proofs) {
  const folder = mkdtempSync(join(tmpdir(), 'listing-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const game of GAMES) mkdirSync(join(folder, game, 'proofs'), { recursive: true });
  writeFileSync(join(folder, 'ascent', 'medals.toml'), 'gold = 1\nsilver = 2\nbronze = 3');
  for (const [name, text] of Object.entries(proofs)) writeFileSync(join(folder, 'ascent', 'proofs', name), text);
  const { campaign } = open(spawn(), solid(-99, 900, -99, 0), box('goal', 600, 660, 0, 80));
  return listingOf(new Library(folder), 'ascent/07', campaign).medals?.gold;
}

const SLOW = '60,down\n200,right';

test('medal times come from the clock of the fast proof, or else of the plain one', () => {
  expect(goldWith({ '07.txt': SLOW, '07.fast.txt': '500\n200,right' })).toBe(120);
  expect(goldWith({ '07.txt': SLOW })).toBe(180);
});

test('a proof that stops short of the goal sets no time', () => {
  expect(goldWith({ '07.txt': SLOW, '07.fast.txt': '9,right' })).toBe(180);
  expect(goldWith({ '07.txt': '9,right' })).toBeUndefined();
});
