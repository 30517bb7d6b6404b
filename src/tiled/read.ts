import { check } from './check.ts';
import { type LayerData, LayerSchema, MapSchema } from './document.ts';
import { Budget, LIMITS } from './limits.ts';
import {
  chunkLabel,
  chunkName,
  MapError,
  type MapFile,
  type MapObject,
  NOTE,
  quote,
  type Shapes,
  type TiledMap,
  within,
} from './map.ts';
import { readObject } from './objects.ts';
import { parseFile } from './parse.ts';
import { type LoadFile, References, remember, resolve } from './references.ts';
import type { Surroundings } from './surroundings.ts';
import { readTiles } from './tiles.ts';
import { tidy } from './values.ts';

/**
 * Reads TMX or TMJ. This, and going through the objects, throw a MapError that names the place and the cause.
 * `docs/map-format.md` says what is read and what is refused.
 */
export function readMap(text: string, loadFile: LoadFile = () => undefined): TiledMap {
  const spentOnMap = new Budget();
  const first = parseMap(text, spentOnMap);
  const file = (classes: Shapes): MapFile => {
    const budget = spentOnMap.copy();
    const references = new References(loadFile, budget);
    return firstFile({ text, map: first }, { classes, budget, references });
  };
  return { properties: first.properties, objects: (classes) => file(classes).objects, file };
}

const parseMap = (text: string, budget: Budget) => check(MapSchema, parseFile(text, 'map', budget), 'the map');

type MapData = ReturnType<typeof parseMap>;

type Reading = Pick<Surroundings, 'classes' | 'budget' | 'references'>;

function firstFile(first: { text: string; map: MapData }, reading: Reading): MapFile {
  const { budget, references } = reading;
  const byPath = new Map<string, MapFile>();
  const byName = new Map<string, { text: string; file: MapFile }>();
  const fileOf = (map: MapData, path: string): MapFile => ({
    path,
    objects: objectsOf(map, path, reading),
    open: (reference) => remember(byPath, resolve(path, reference), open),
  });
  const root = fileOf(first.map, '');
  function open(path: string): MapFile {
    const label = chunkLabel(path);
    const text = references.text(path, label);
    // The reader is never told the first map's name, and a kept copy may have another.
    if (text === first.text) return root;
    const read = () => ({ text, file: within(label, () => fileOf(parseMap(text, budget), path)) });
    const known = remember(byName, chunkName(path), read);
    if (known.text !== text) throw new MapError(label, `it has the same name as ${chunkLabel(known.file.path)}`);
    return known.file;
  }
  return root;
}

function objectsOf(map: MapData, path: string, reading: Reading): Iterable<MapObject> {
  const findTile = reading.references.tilesOf(map.tilesets, path);
  const grid = { tileWidth: map.tilewidth, tileHeight: map.tileheight, origin: { x: 0, y: 0 } };
  return readLayers(map.layers, { ...reading, path, findTile, ...grid, groups: 0 });
}

function* readLayers(layers: unknown[], outer: Surroundings): Generator<MapObject> {
  for (const data of layers) {
    const { name } = Object(data);
    const label = `layer ${quote(typeof name === 'string' ? name : '')}`;
    const layer = check(LayerSchema, data, label);
    outer.budget.spend('layers', 1, label);
    if ((layer.class || tidy(layer.name)) === NOTE) continue;
    if (outer.groups > LIMITS.groups) throw new MapError(label, `is inside more than ${LIMITS.groups} groups`);
    checkContent(layer, label);
    const origin = { x: outer.origin.x + layer.offsetx, y: outer.origin.y + layer.offsety };
    const parallax = layer.parallaxx === 1 && layer.parallaxy === 1 ? outer.parallax : label;
    const around = { ...outer, origin, parallax, groups: outer.groups + 1 };
    if (layer.type === 'group') yield* readLayers(layer.layers, around);
    else {
      for (const object of contentOf(layer, label, around)) {
        if (parallax) throw new MapError(parallax, `parallax is not supported; set it to 1, or the class to ${NOTE}`);
        yield object;
      }
    }
  }
}

function checkContent({ type, layers, objects }: LayerData, label: string): void {
  if (type !== 'group' && layers.length > 0) throw new MapError(label, 'only a group can hold layers');
  if (type !== 'objectgroup' && objects.length > 0) throw new MapError(label, 'only an object layer can hold objects');
}

function* contentOf(layer: LayerData, label: string, around: Surroundings): Generator<MapObject> {
  if (layer.type === 'imagelayer')
    throw new MapError(label, `image layers are not supported; to keep it as a sketch, name it ${NOTE}`);
  if (layer.type === 'tilelayer') yield* readTiles(layer, label, around);
  around.budget.spend('objects', layer.objects.length, label);
  for (const data of layer.objects) {
    const object = readObject(data, label, around);
    if (object) yield object;
  }
}
