// Rewrites Tiled's XML (TMX, TSX and TX) as the JSON that it would have saved, except that numbers stay text.

import { XmlElement } from '@rgrove/parse-xml';
import { LIMITS } from './limits.ts';
import { MapError, quote, shorten } from './map.ts';

export type FileKind = 'map' | 'tileset' | 'template';

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);

const INSIDE_OBJECTS = ['properties', 'point', 'polygon', 'polyline', 'ellipse', 'capsule', 'text'];

export function xmlToJson(root: XmlElement, kind: FileKind): unknown {
  if (kind === 'tileset') return tilesetOf(root);
  const tilesets = elements(root, 'tileset').map(tilesetOf);
  if (kind === 'template') return { tilesets, object: elements(root, 'object').map(objectOf)[0] };
  return { ...root.attributes, properties: propertiesOf(root), tilesets, layers: layersOf(root) };
}

export const elements = (parent: XmlElement, name?: string): XmlElement[] =>
  parent.children.filter(
    (child): child is XmlElement => child instanceof XmlElement && (name === undefined || child.name === name),
  );

const first = (parent: XmlElement, name: string): XmlElement | undefined => elements(parent, name)[0];

const placeOf = ({ name, attributes }: XmlElement): string =>
  [name, attributes.id && shorten(attributes.id), attributes.name && quote(attributes.name)].filter(Boolean).join(' ');

const propertiesOf = (owner: XmlElement) =>
  elements(owner, 'properties')
    .flatMap((list) => elements(list, 'property'))
    .map((property) => {
      const { name, type, propertytype, value } = property.attributes;
      return { name, type, propertytype, value: value ?? property.text };
    });

function layersOf(parent: XmlElement): unknown[] {
  return elements(parent).flatMap((child) => {
    const type = LAYER_TYPES.get(child.name);
    if (type) return layerOf(child, type);
    // Later versions of Tiled may add elements. They are passed over, unless pieces would be lost with them.
    if ((child.name === 'object' && parent.name === 'map') || first(child, 'object') || first(child, 'data'))
      throw new MapError(placeOf(parent), `<${shorten(child.name)}> is not a kind of layer`);
    return [];
  });
}

function layerOf(layer: XmlElement, type: string) {
  const data = first(layer, 'data');
  return {
    ...layer.attributes,
    ...(data && cellsOf(data)),
    type,
    properties: propertiesOf(layer),
    objects: elements(layer, 'object').map(objectOf),
    layers: layersOf(layer),
  };
}

function cellsOf(data: XmlElement) {
  const { encoding, compression } = data.attributes;
  const contentOf = (holder: XmlElement) =>
    encoding ? holder.text : elements(holder, 'tile').map((tile) => tile.attributes.gid ?? 0);
  const chunks = elements(data, 'chunk').map((chunk) => ({ ...chunk.attributes, data: contentOf(chunk) }));
  // An empty layer of an infinite map has no chunks.
  const chunked =
    chunks.length > 0 || (data.document?.root?.attributes.infinite === '1' && contentOf(data).toString().trim() === '');
  return { encoding, compression, ...(chunked ? { chunks } : { data: contentOf(data) }) };
}

function objectOf(object: XmlElement) {
  const data: Record<string, unknown> = { ...object.attributes };
  for (const { name, attributes } of elements(object)) {
    // A shape that is not known here would otherwise be taken for a rectangle.
    if (!INSIDE_OBJECTS.includes(name)) throw new MapError(placeOf(object), `<${shorten(name)}> is not a known shape`);
    data[name] = name === 'polygon' ? pointsOf(attributes.points ?? '') : true;
  }
  data.properties = propertiesOf(object);
  return data;
}

/** One more than the limit is enough to be refused. */
const pointsOf = (list: string) =>
  list
    .trim()
    .split(/\s+/, LIMITS.cornersOfPolygon + 1)
    .map((pair) => {
      const comma = pair.indexOf(',');
      return comma < 0 ? { x: pair } : { x: pair.slice(0, comma), y: pair.slice(comma + 1) };
    });

const tilesetOf = (tileset: XmlElement) => ({
  ...tileset.attributes,
  tileoffset: first(tileset, 'tileoffset')?.attributes,
  tiles: elements(tileset, 'tile').map((tile) => ({
    ...tile.attributes,
    imagewidth: first(tile, 'image')?.attributes.width,
    imageheight: first(tile, 'image')?.attributes.height,
    objectgroup: { objects: elements(tile, 'objectgroup').flatMap((group) => elements(group, 'object').map(objectOf)) },
    properties: propertiesOf(tile),
  })),
});
