// A usual map is 20 screens long, several times any shipped level. A larger one repeats it.

import { range } from '../../tests/support/maps.ts';
import { base64Cells, listed, mapOf, objectLayer, saved } from '../../tests/support/tiled-files.ts';

const SCREENS = 20;
const CELL = 16;
const [COLUMNS, ROWS] = [80, 45];
const SPAWN = { type: 'spawn', point: true, x: 40, y: 400 };

/** In cells: 8 steps of ground and 8 ledges on each screen. */
const solidsOn = (screen) =>
  range(8).flatMap((i) => {
    const x = screen * COLUMNS + i * 10;
    const top = 30 + ((screen * 7 + i * 3) % 9);
    return [
      { x, y: top, width: 8, height: ROWS - top },
      { x: x + 4, y: top - 20, width: 4, height: 1 },
    ];
  });

const inPixels = (type, { x, y, width, height }) => ({
  type,
  x: x * CELL,
  y: y * CELL,
  width: width * CELL,
  height: height * CELL,
});

const piecesOn = (screen) => [
  {
    ...inPixels('mover', { x: screen * COLUMNS + 20, y: 24, width: 6, height: 1 }),
    properties: listed({ dx: 200, period: 3 }),
  },
  inPixels('spikes', { x: screen * COLUMNS + 8, y: 44, width: 2, height: 1 }),
  inPixels('one_way', { x: screen * COLUMNS + 50, y: 22, width: 6, height: 1 }),
  { type: 'checkpoint', point: true, x: screen * COLUMNS * CELL + 40, y: 400 },
];

function tileLayer(solids, width, compression) {
  const cells = new Array(width * ROWS).fill(0);
  for (const solid of solids) {
    for (const row of range(solid.height)) {
      // Varied, as painted tiles are.
      for (const i of range(solid.width)) cells[(solid.y + row) * width + solid.x + i] = 1 + ((row * 5 + i * i) % 7);
    }
  }
  const format = compression
    ? { encoding: 'base64', compression, data: base64Cells(cells, compression) }
    : { data: cells };
  return { type: 'tilelayer', name: 'solid', width, height: ROWS, ...format };
}

export const FORMS = {
  objects: (solids) => objectLayer(solids.map((solid) => inPixels('solid', solid))),
  'tiles as CSV': (solids, width) => tileLayer(solids, width),
  'tiles as zlib': (solids, width) => tileLayer(solids, width, 'zlib'),
};

export function mapText(form, format, size) {
  const screens = range(SCREENS * size);
  const layers = [
    FORMS[form](screens.flatMap(solidsOn), screens.length * COLUMNS),
    objectLayer([SPAWN, ...screens.flatMap(piecesOn)]),
  ];
  const map = mapOf(layers, { tilewidth: CELL, tileheight: CELL });
  // Tiled does not give each cell a line of its own.
  return format === 'TMX' ? saved('map.tmx', map) : JSON.stringify(map);
}
