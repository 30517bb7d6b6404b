// Writes Tiled's files for tests. Data in the shape of its JSON formats is saved as that JSON, or as the matching XML.

import { gzipSync, zlibSync } from 'fflate';

export const listed = (properties = {}) =>
  Object.entries(properties).map(([name, value]) => ({
    name,
    type: { number: 'float', boolean: 'bool' }[typeof value] ?? 'string',
    value,
  }));

/** A zstd frame that only stores its bytes, since Node 20 cannot write zstd. Up to 128 KB. */
export function storedAsZstd(bytes) {
  const block = (bytes.length << 3) | 1;
  return Buffer.concat([Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0x38, block, block >> 8, block >> 16]), bytes]);
}

const PACKERS = { '': (bytes) => bytes, gzip: gzipSync, zlib: zlibSync, zstd: storedAsZstd };

export const base64Cells = (cells, compression = '') =>
  Buffer.from(PACKERS[compression](new Uint8Array(Uint32Array.from(cells).buffer))).toString('base64');

const escaped = (value) => String(value).replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

function element(name, attributes, ...children) {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined && typeof value !== 'object');
  const start = [
    name,
    ...given.map(([key, value]) => `${key}="${escaped(typeof value === 'boolean' ? +value : value)}"`),
  ];
  const content = children.flat().filter(Boolean).join('\n');
  return content ? `<${start.join(' ')}>\n${content}\n</${name}>` : `<${start.join(' ')}/>`;
}

const propertiesXml = (list = []) =>
  list.length > 0 &&
  element(
    'properties',
    {},
    list.map((property) => element('property', { ...property, value: String(property.value) })),
  );

const objectXml = ({ point, polygon, ...object }) =>
  element(
    'object',
    object,
    propertiesXml(object.properties),
    point && '<point/>',
    polygon && element('polygon', { points: polygon.map(({ x, y }) => `${x},${y}`).join(' ') }),
  );

/** A layer whose `encoding` is `elements` is saved in the oldest form: an element for each cell. */
function dataXml({ data, chunks, encoding = 'csv', compression }) {
  const cellsXml = (cells) =>
    encoding === 'elements' ? cells.map((gid) => element('tile', { gid: gid || undefined })) : String(cells);
  const content = chunks?.map(({ data: cells, ...area }) => element('chunk', area, cellsXml(cells))) ?? cellsXml(data);
  const attributes = encoding === 'elements' ? {} : { encoding, compression: compression || undefined };
  return element('data', attributes, content);
}

function layerXml({ type, data, encoding, compression, ...layer }) {
  const properties = propertiesXml(layer.properties);
  if (type === 'group') return element(type, layer, properties, layer.layers.map(layerXml));
  if (type === 'objectgroup') return element(type, layer, properties, layer.objects.map(objectXml));
  return element('layer', layer, properties, dataXml({ data, encoding, compression, chunks: layer.chunks }));
}

const imageXml = ({ image, imagewidth, imageheight }) =>
  image && element('image', { source: image, width: imagewidth, height: imageheight });

const NO_IMAGE = { image: undefined, imagewidth: undefined, imageheight: undefined };

const tileXml = (tile) =>
  element(
    'tile',
    { ...tile, ...NO_IMAGE },
    propertiesXml(tile.properties),
    imageXml(tile),
    tile.objectgroup && element('objectgroup', {}, tile.objectgroup.objects.map(objectXml)),
  );

const tilesetXml = ({ type: _, ...tileset }) =>
  element(
    'tileset',
    { ...tileset, ...NO_IMAGE },
    tileset.tileoffset && element('tileoffset', tileset.tileoffset),
    imageXml(tileset),
    tileset.tiles?.map(tileXml),
  );

const ROOTS = {
  map: (map) =>
    element('map', map, propertiesXml(map.properties), map.tilesets?.map(tilesetXml), map.layers.map(layerXml)),
  tileset: tilesetXml,
  template: ({ tileset, object }) => element('template', {}, tileset && tilesetXml(tileset), objectXml(object)),
};

/** As XML if the path ends as Tiled's XML files do, and else as JSON. */
export function saved(path, file) {
  if (!/\.(tmx|tsx|tx)$/.test(path)) return JSON.stringify(file, undefined, 1);
  const { type, ...data } = file;
  return `<?xml version="1.0" encoding="UTF-8"?>\n${ROOTS[type](data)}\n`;
}

export const savedAll = (files) =>
  Object.fromEntries(Object.entries(files).map(([path, file]) => [path, saved(path, file)]));

export const mapOf = (layers, more = {}) => ({
  type: 'map',
  version: '1.10',
  orientation: 'orthogonal',
  width: 1,
  height: 1,
  tilewidth: 32,
  tileheight: 32,
  layers,
  ...more,
});

export const objectLayer = (objects, more = {}) => ({
  type: 'objectgroup',
  name: 'pieces',
  opacity: 1,
  visible: true,
  objects: objects.map((object, i) => ({ id: i + 1, ...object })),
  ...more,
});

/** A collection of images, with a tile for each entry. */
export const tilesetOf = (tiles, more = {}) => ({
  type: 'tileset',
  name: 'things',
  tilewidth: 32,
  tileheight: 32,
  tilecount: tiles.length,
  columns: 0,
  tiles: tiles.map((tile, id) => ({ id, image: 'tile.png', imagewidth: 32, imageheight: 32, ...tile })),
  ...more,
});
