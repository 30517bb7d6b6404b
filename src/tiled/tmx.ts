import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { MapError } from './map.ts';

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);

/** Rewrites TMX as the JSON that Tiled would have saved, except that numbers stay text. */
export function tmxToJson(text: string): unknown {
  const root = parse(text);
  if (root?.name !== 'map') throw new MapError('the first element', `expected <map>, found <${root?.name}>`);
  return { ...root.attributes, properties: propertiesOf(root), layers: layersOf(root) };
}

function parse(text: string): XmlElement | null {
  try {
    return parseXml(text).root;
  } catch (error) {
    if (!(error instanceof XmlError)) throw error;
    throw new MapError(
      `line ${error.line}, column ${error.column}`,
      `broken XML: ${error.message.split(' (line ')[0]}`,
    );
  }
}

const elements = (parent: XmlElement | undefined, name?: string): XmlElement[] =>
  (parent?.children ?? []).filter(
    (child): child is XmlElement => child instanceof XmlElement && (name === undefined || child.name === name),
  );

const propertiesOf = (owner: XmlElement) =>
  elements(elements(owner, 'properties')[0], 'property').map(({ attributes, text }) => ({
    name: attributes.name,
    value: attributes.value ?? text,
  }));

const layersOf = (parent: XmlElement): unknown[] =>
  elements(parent)
    .filter((child) => LAYER_TYPES.has(child.name))
    .map((layer) => ({
      ...layer.attributes,
      ...tilesOf(elements(layer, 'data')[0]),
      type: LAYER_TYPES.get(layer.name),
      properties: propertiesOf(layer),
      objects: elements(layer, 'object').map(objectOf),
      layers: layersOf(layer),
    }));

function tilesOf(data: XmlElement | undefined) {
  if (!data) return {};
  const { encoding, compression } = data.attributes;
  const cellsOf = (holder: XmlElement) => {
    if (encoding === 'base64') return holder.text;
    if (encoding === 'csv') return (holder.text.match(/[^\s,]+/g) ?? []).map(Number);
    return elements(holder, 'tile').map((tile) => Number(tile.attributes.gid ?? 0));
  };
  const chunks = elements(data, 'chunk').map((chunk) => ({ ...chunk.attributes, data: cellsOf(chunk) }));
  const infinite = data.document?.root?.attributes.infinite === '1';
  return infinite ? { compression, chunks } : { compression, data: cellsOf(data) };
}

function objectOf(object: XmlElement) {
  const shapes = elements(object).map(({ name, attributes }) => [name, pointsOf(attributes.points) ?? true]);
  return { ...object.attributes, ...Object.fromEntries(shapes), properties: propertiesOf(object) };
}

const pointsOf = (list: string | undefined) =>
  list
    ?.trim()
    .split(/\s+/)
    .map((pair) => pair.split(','))
    .map(([x, y]) => ({ x, y }));
