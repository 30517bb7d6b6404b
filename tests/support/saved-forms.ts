// One small level, built in each of the ways that Tiled offers. It is laid out in cells, and suits both games.

import { range } from './maps.ts';
import { base64Cells, listed, mapOf, objectLayer, savedAll, tilesetOf } from './tiled-files.ts';

const CELL = 32;
const GRID = { x: 0, y: 0, width: 40, height: 12 };

const block = (type, x, y, width, height, properties) => ({
  type,
  ...{ x: x * CELL, y: y * CELL, width: width * CELL, height: height * CELL },
  properties: listed(properties),
});

/** In the order in which rows of cells meet them. */
const BLOCKS = [
  block('one_way', 12, 8, 3, 1),
  block('goal', 36, 6, 2, 3),
  block('solid', 20, 9, 20, 3),
  block('solid', 0, 10, 9, 2),
  block('spikes', 12, 11, 8, 1),
];
const MOVER = block('mover', 9, 10, 3, 1, { dx: 256, period: 2.5 });
const SPAWN = { type: 'spawn', point: true, x: 80, y: 320 };
const BOXES = [...BLOCKS, MOVER];

/** Meets every piece in one game or the other. */
export const SCRIPT = `${'45,right\n20,right,jump\n12\n'.repeat(3)}${'31,right\n22,right,jump\n'.repeat(30)}`;

const TYPES = ['solid', 'one_way', 'spikes', 'goal', 'mover', 'spawn'];
const FIRST_GID = 5;
const FLIPS = [0, 0x80000000, 0x40000000, 0xa0000000];
const gidOf = (type, flip = 0) => FIRST_GID + TYPES.indexOf(type) + FLIPS[flip % FLIPS.length];

const tileset = (more = {}, field = 'type') =>
  tilesetOf(
    TYPES.map((type) => ({ [field]: type, properties: listed(type === 'mover' ? { dx: 256, period: 9 } : {}) })),
    more,
  );
const embedded = (...options) => ({
  tilesets: [
    { firstgid: 1, ...tilesetOf([{}], { name: 'other' }) },
    { firstgid: FIRST_GID, ...tileset(...options) },
  ],
});

function cellsIn(area, blocks) {
  return range(area.width * area.height).map((i) => {
    const x = (area.x + (i % area.width)) * CELL;
    const y = (area.y + Math.floor(i / area.width)) * CELL;
    const here = blocks.find((box) => x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height);
    return here ? gidOf(here.type, i) : 0;
  });
}

function tileLayer(name, blocks, { infinite, ...format }) {
  const dataOf = (area, moved = blocks) =>
    format.encoding === 'base64' ? base64Cells(cellsIn(area, moved), format.compression) : cellsIn(area, moved);
  const layer = { type: 'tilelayer', name, width: GRID.width, height: GRID.height, ...format };
  if (!infinite) return { ...layer, data: dataOf(GRID) };
  // Drawn up and to the left of the origin, across the edges of chunks, and put back by the layer's offset.
  const moved = blocks.map((box) => ({ ...box, x: box.x - 20 * CELL, y: box.y - 10 * CELL }));
  const areas = [16, -32, 0, -16].flatMap((x) => [0, -16].map((y) => ({ x, y, width: 16, height: 16 })));
  const chunks = areas.map((area) => ({ ...area, data: dataOf(area, moved) }));
  return { ...layer, offsetx: 20 * CELL, offsety: 10 * CELL, chunks };
}

const tiled = (layers, more) =>
  mapOf([...layers, objectLayer([MOVER, SPAWN])], { width: GRID.width, height: GRID.height, ...embedded(), ...more });

function layerForEachClass(format = {}) {
  const ofType = (type) => BLOCKS.filter((box) => box.type === type);
  const layers = TYPES.slice(0, 4).map((type) => tileLayer(type, ofType(type), format));
  return tiled(layers, { infinite: format.infinite });
}

/** The same rectangle, drawn from the corner that a number of quarter turns brings to its place. */
function turned({ x, y, width, height, ...box }, quarters) {
  const corner = [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ][quarters % 4];
  const size = quarters % 2 ? { width: height, height: width } : { width, height };
  return { ...box, ...corner, ...size, rotation: quarters * 90 - 360 };
}

/** Tile objects whose x and y give this share of their size. The mover overrides one property of its tile. */
function tileObjects(anchor, offset = { x: 0, y: 0 }) {
  const standingOnSpawn = { type: 'spawn', x: SPAWN.x - 16, y: SPAWN.y - 64, width: 32, height: 64 };
  return [...BOXES, standingOnSpawn].map(({ type, x, y, width, height }, i) => ({
    gid: gidOf(type, i % 3),
    x: x + width * (anchor.x - offset.x / CELL),
    y: y + height * (anchor.y - offset.y / CELL),
    ...{ width, height, properties: listed(type === 'mover' ? { period: 2.5 } : {}) },
  }));
}

const STANDING = { x: 0, y: 1 };
const withObjects = (objects, more) => mapOf([objectLayer(objects)], more);

function fromTemplates(ending, tilesetEnding) {
  const path = (name) => `modèles/${name} ü.${ending}`;
  const instance = (name, { x, y }, more) => ({ template: path(name), x, y, ...more });
  const [oneWay, goal, high, low, spikes] = BLOCKS;
  const objects = [
    instance('tile', { x: oneWay.x, y: oneWay.y + oneWay.height }),
    instance('solid', goal, { type: 'goal', width: goal.width, height: goal.height }),
    instance('solid', high),
    instance('solid', low, { width: low.width, height: low.height }),
    instance('turned', turned(spikes, 1)),
    instance('mover', MOVER, { properties: listed({ period: 2.5 }) }),
    instance('spawn', SPAWN),
  ];
  const template = ({ x: _, y: __, ...object }, more) => ({ type: 'template', object, ...more });
  // In the map, the template's tile id would be a tile with no class.
  const tileTemplate = template(
    { gid: 2, width: oneWay.width, height: oneWay.height },
    { tileset: { firstgid: 1, source: `../things.${tilesetEnding}` } },
  );
  return {
    ...withObjects(objects, { tilesets: [{ firstgid: 1, ...tilesetOf([{}, {}]) }] }),
    files: {
      [path('tile')]: tileTemplate,
      [path('solid')]: template(high),
      [path('turned')]: template(turned(spikes, 1)),
      [path('mover')]: template({ ...MOVER, properties: listed({ dx: 256, period: 7 }) }),
      [path('spawn')]: template(SPAWN),
      [`things.${tilesetEnding}`]: tileset(),
    },
  };
}

const withTilesetFile = (map, source) => ({
  ...map,
  tilesets: [{ firstgid: FIRST_GID, source }],
  files: { [source]: tileset() },
});

const group = (offsetx, offsety, ...layers) => ({ type: 'group', name: 'group', offsetx, offsety, layers });
const ENCODINGS = ['', 'gzip', 'zlib', 'zstd'].map((compression) => ({ encoding: 'base64', compression }));
const oneLayer = tiled([tileLayer('Tile Layer 1', BLOCKS, {})]);

/** A name with "1.9" in it uses the `class` field, which earlier versions of Tiled drop. */
const FORMS = {
  rectangles: withObjects([...BOXES, SPAWN]),
  'the class field of 1.9': withObjects([...BOXES, SPAWN].map(({ type, ...rest }) => ({ class: type, ...rest }))),
  'hidden groups with offsets': mapOf([
    group(
      0.1,
      -40,
      group(
        0.2,
        15,
        objectLayer(
          [...BOXES, SPAWN].map((box) => ({ ...box, x: box.x - 7.3 })),
          { offsetx: 7, offsety: 25, visible: false },
        ),
      ),
    ),
  ]),
  'quarter turns': withObjects([...BOXES.map(turned), SPAWN]),
  'plain tile layers': layerForEachClass(),
  'an element for each cell': layerForEachClass({ encoding: 'elements' }),
  ...Object.fromEntries(ENCODINGS.map((format) => [`base64 ${format.compression}`.trim(), layerForEachClass(format)])),
  'plain chunks': layerForEachClass({ infinite: true }),
  'zlib chunks': layerForEachClass({ infinite: true, ...ENCODINGS[2] }),
  'layer classes of 1.9': {
    ...layerForEachClass(),
    layers: layerForEachClass().layers.map((layer) =>
      layer.data ? { ...layer, name: 'goal', class: layer.name } : layer,
    ),
  },
  'classes of tiles': oneLayer,
  'classes of tiles in 1.9': { ...oneLayer, ...embedded({}, 'class') },
  'a TSX file': withTilesetFile(oneLayer, 'things.tsx'),
  'a TSJ file': withTilesetFile(withObjects(tileObjects(STANDING)), 'things.tsj'),
  'tile objects': withObjects(tileObjects(STANDING), embedded()),
  'centred tile objects with an offset': withObjects(
    tileObjects({ x: 0.5, y: 0.5 }, { x: 4, y: -8 }),
    embedded({ objectalignment: 'center', tileoffset: { x: 4, y: -8 } }),
  ),
  'TX templates': fromTemplates('tx', 'tsj'),
  'TJ templates': fromTemplates('tj', 'tsx'),
};

/** Each form as TMX and as TMJ: the path of its map, and the text of each of its files. The first is the plainest. */
export const savedForms = (game) =>
  Object.entries(FORMS).flatMap(([name, { files, ...map }]) =>
    ['level.tmx', 'level.tmj']
      .filter((path) => path.endsWith('x') || map.layers[0].encoding !== 'elements')
      .map((path) => ({
        name: `${name}, in ${path}`,
        path,
        files: savedAll({ ...files, [path]: { ...map, properties: listed({ game }) } }),
      })),
  );
