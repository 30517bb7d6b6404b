// Tiled itself is the judge: of what a map means, by its export, and of where things are, by its picture.

import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { PNG } from 'pngjs';
import { afterAll, expect, test } from 'vitest';
import { ALIGNMENTS } from '../../src/tiled/document.ts';
import { library, range } from '../support/maps.ts';
import { edgesOf, objectsOf } from '../support/read-objects.ts';
import { savedForms } from '../support/saved-forms.ts';
import { mapOf, objectLayer, saved, tilesetOf } from '../support/tiled-files.ts';

const scratch = mkdtempSync(join(tmpdir(), 'tiled-'));
afterAll(() => rmSync(scratch, { recursive: true }));

const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen', XDG_CONFIG_HOME: scratch, LC_ALL: 'C.UTF-8' };
const run = (program, ...words) => execFileSync(program, words, { env, stdio: 'pipe' });

const whiteTile = new PNG({ width: 32, height: 32 });
whiteTile.data.fill(255);

function folderWith(files) {
  const folder = mkdtempSync(join(scratch, 'map-'));
  for (const [path, content] of Object.entries({ ...files, 'tile.png': PNG.sync.write(whiteTile) })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** A seam's label holds the path of its chunk, which an export to another folder changes. */
function levelAt(path) {
  const { level } = library.open(path).course;
  return { ...level, seams: level.seams?.map((seam) => ({ ...seam, label: '' })) };
}

/** With the options, Tiled works out all that is inherited, and leaves the reader none of it to do. */
const EXPORTS = [[], ['--detach-templates', '--embed-tilesets', '--resolve-types-and-properties']];

function expectExportsAlike(path) {
  for (const format of ['tmx', 'json']) {
    for (const options of EXPORTS) {
      const exported = join(mkdtempSync(join(scratch, 'export-')), `level.${format}`);
      run('tiled', ...options, '--export-map', format, path, exported);
      expect(levelAt(exported), `${format} ${options}`).toEqual(levelAt(path));
    }
  }
}

// Debian has Tiled 1.8, which drops the `class` field.
test.each(savedForms('ashfall').filter(({ name }) => !name.includes('1.9')))(
  'a level saved with $name is the same once Tiled has exported it',
  ({ path, files }) => expectExportsAlike(join(folderWith(files), path)),
);

test.each([
  ...library.levels().map(({ path }) => path),
  ...['ascent', 'ashfall'].map((game) => join(library.folder, game, 'starter.tmx')),
])('%s is the same once Tiled has exported it', expectExportsAlike);

/** Left, top, right and bottom of what is drawn in a square of a picture. */
function drawnIn({ data, width }, left, side) {
  const lit = range(side * side)
    .map((i) => ({ x: left + (i % side), y: Math.floor(i / side) }))
    .filter(({ x, y }) => data[(y * width + x) * 4 + 3] > 127);
  return edgesOf({
    corners: lit.flatMap(({ x, y }) => [
      { x, y },
      { x: x + 1, y: y + 1 },
    ]),
  });
}

test.each(Object.keys(ALIGNMENTS))('tile objects aligned %s are where Tiled draws them', (objectalignment) => {
  const side = 256;
  const objects = [0, 90, 180, -90].flatMap((rotation) =>
    [0, 0x80000000, 0x40000000].map((flip) => ({ gid: 1 + flip, rotation, width: 64, height: 16, y: side / 2 })),
  );
  const map = mapOf([objectLayer(objects.map((object, i) => ({ ...object, x: (i + 0.5) * side })))], {
    ...{ width: (objects.length * side) / 32, height: side / 32 },
    tilesets: [{ firstgid: 1, ...tilesetOf([{}], { objectalignment, tileoffset: { x: 6, y: -8 } }) }],
  });
  const folder = folderWith({ 'map.tmx': saved('map.tmx', map) });
  run('tmxrasterizer', join(folder, 'map.tmx'), join(folder, 'map.png'));
  const picture = PNG.sync.read(readFileSync(join(folder, 'map.png')));
  expect(objectsOf(map).map(edgesOf)).toEqual(objects.map((_, i) => drawnIn(picture, i * side, side)));
});
