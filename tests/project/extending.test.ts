// A designer adds an enemy and a chunk to a copy of `content/`, as `docs/ashfall-village.md` describes.

import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { bodiesIn } from '../../src/ashfall/view/cast/bodies/wardrobe.ts';
import { Library } from '../../src/cli/content/library.ts';
import { models, watch } from '../support/ashfall-cast.ts';
import { ashfall, mapText, library as shipped } from '../support/maps.ts';
import { followRoute } from '../support/proofs.ts';

const { box, point } = ashfall;

const folder = mkdtempSync(join(tmpdir(), 'content '));
afterAll(() => rmSync(folder, { recursive: true }));
cpSync(shipped.folder, folder, { recursive: true });
const library = new Library(folder);

function write(path, text) {
  writeFileSync(join(folder, 'ashfall', path), text);
  library.forget();
}

/** The very file that the page gives. */
const [, VARIANT] = readFileSync('docs/ashfall-village.md', 'utf8').match(/```toml\n([^`]+)```/);

/** A ladder from the spawn to a loft, where the variant waits. */
function addLoft() {
  const { spawn } = shipped.open('ashfall/village').course.level;
  const loft = [
    point('entry', 0, 2),
    box('ladder', -0.4, 0.4, 0, 4),
    box('one_way', -0.4, 14, 3.75, 4),
    point('enemy', 11, 4, { kind: 'cinder_husk' }),
  ];
  write('levels/village/loft.tmj', mapText(loft));
  const layer = `<objectgroup id="90"><object id="900" type="exit" x="${spawn.x * 64}" y="${-(spawn.y + 2) * 64}">
    <properties><property name="to" value="village/loft.tmj"/></properties><point/></object></objectgroup>`;
  const village = readFileSync(join(shipped.folder, 'ashfall/levels/village.tmx'), 'utf8');
  write('levels/village.tmx', village.replace('</map>', `${layer}</map>`));
}

function extended() {
  write('enemies/cinder_husk.toml', VARIANT);
  addLoft();
  return library.open('ashfall/village');
}

test("a variant has its own figures, and its original's for the rest", () => {
  const { cinder_husk: variant, husk } = extended().course.rules.enemies;
  expect(variant).toMatchObject({ hp: 200, type: 'fire', poise: husk.poise, attacks: husk.attacks });
  expect(variant.moves.overhead.phases).not.toEqual(husk.moves.overhead.phases);
  expect(variant.moves).toMatchObject({ overhead: { strike: husk.moves.overhead.strike }, swipe: husk.moves.swipe });
});

test('the bot finds its way into the new chunk, and is paid for the variant there', () => {
  const campaign = extended();
  followRoute(campaign, 'clear loft');
  expect(campaign.winnings.embersEarned).toBe(260);
});

test("the variant is drawn in its original's body, tinted, and attacks with its clips", () => {
  const campaign = extended();
  const { course, sim } = campaign;
  const variant = sim.enemies.find(({ kind }) => kind === 'cinder_husk');
  const cast = watch({ campaign });
  expect(bodiesIn(course, sim).filter((name) => !(name in models))).toEqual([]);
  cast.play('130,up / 150,right');
  cast.until('', () => variant.action === 'overhead');
  const heights = cast.play('50', () => cast.bone('weapon', variant.id).y);
  expect(Math.max(...heights) - Math.min(...heights)).toBeGreaterThan(0.5);

  const { model } = cast.skinOf(variant.id);
  const [tinted, plain] = [model, models.husk].map(({ geometry }) => geometry.attributes.tint.array.slice(-3));
  expect(cast.troupe.crowd.drawn).toContain(cast.skinOf(variant.id));
  expect(model.bones).toBe(models.husk.bones);
  expect([...tinted].map((value, i) => value / plain[i])).toEqual([1.7, 0.6, 0.35].map((by) => expect.closeTo(by)));
});

test.each([
  ['like = "dragon"', 'is like "dragon", which is not one of .*bell_bearer, cadwyn'],
  ['like = "cinder_husk"', 'is like "cinder_husk", which is not one of'],
  ['like = "husk"\n[moves.spit]\nphases = [1]', 'has a move "spit", for which a husk has no clip'],
  ['like = "husk"\n[moves.swipe]\nphases = [0.1, 0.1, 1]', 'swipe'],
])('the variant %j is refused, by its file', (text, message) => {
  write('enemies/cinder_husk.toml', text);
  expect(() => library.ashfallRules()).toThrow(new RegExp(`cinder_husk\\.toml.*${message}`));
});
