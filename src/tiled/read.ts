import { check } from './check.ts';
import { type LayerData, LayerSchema, MapSchema, type ObjectData, ObjectSchema } from './document.ts';
import { MapError, type MapObject, type Properties, type ShapeName, type TiledMap } from './map.ts';
import { filledBlocks } from './tiles.ts';
import { tmxToJson } from './tmx.ts';

/** A layer or an object of this class is the designer's own, and is left out on purpose. */
const NOTE = 'note';

const DEEPEST_GROUP = 32;

/** What a layer takes from the map and the groups around it. */
interface Surroundings {
  x: number;
  y: number;
  tileWidth: number;
  tileHeight: number;
  depth: number;
}

/** Reads TMX or TMJ. Throws a MapError that names the place and the cause. */
export function readMap(text: string): TiledMap {
  const map = check(MapSchema, parse(text), 'the map');
  const around = { x: 0, y: 0, tileWidth: map.tilewidth, tileHeight: map.tileheight, depth: 0 };
  return {
    properties: byName(map.properties),
    objects: map.layers.flatMap((layer) => readLayer(layer, around)),
  };
}

function parse(text: string): unknown {
  const start = text.trimStart();
  if (start.startsWith('<')) return tmxToJson(start);
  if (!start.startsWith('{')) throw new MapError('line 1', 'this is not a Tiled map; expected TMX (XML) or TMJ (JSON)');
  try {
    return JSON.parse(text);
  } catch (error) {
    // Engines give an offset, where they give a place at all. A file that was cut off has none: it fails at its end.
    const { message } = error as SyntaxError;
    const offset = /end of JSON/.test(message) ? text.length : Number(/position (\d+)/.exec(message)?.[1]);
    const place = Number.isNaN(offset) ? 'the map' : `line ${text.slice(0, offset).split('\n').length}`;
    throw new MapError(place, `broken JSON: ${message}`);
  }
}

const tidy = (name: string): string => name.trim().toLowerCase();

const byName = (list: ObjectData['properties']): Properties =>
  Object.fromEntries(list.map(({ name, value }) => [tidy(name), value]));

function readLayer(data: Properties, outer: Surroundings): MapObject[] {
  const label = `layer "${data.name ?? ''}"`;
  const layer = check(LayerSchema, data, label);
  const layerClass = tidy(layer.class || layer.name);
  if (layerClass === NOTE) return [];
  if (outer.depth > DEEPEST_GROUP) throw new MapError(label, `is inside more than ${DEEPEST_GROUP} groups`);
  const around = { ...outer, x: outer.x + layer.offsetx, y: outer.y + layer.offsety, depth: outer.depth + 1 };
  const whole = { label, class: layerClass, points: [], properties: byName(layer.properties) };
  switch (layer.type) {
    case 'group':
      return layer.layers.flatMap((inner) => readLayer(inner, around));
    case 'objectgroup':
      return layer.objects.flatMap((object) => readObject(object, layer, around));
    case 'imagelayer':
      return [{ ...whole, shape: 'image', x: around.x, y: around.y, width: 0, height: 0 }];
    case 'tilelayer':
      return filledBlocks(layer, label).map((block) => ({
        ...whole,
        shape: 'rectangle',
        x: around.x + block.x * around.tileWidth,
        y: around.y + block.y * around.tileHeight,
        width: block.width * around.tileWidth,
        height: block.height * around.tileHeight,
      }));
  }
}

function readObject(data: Properties, layer: LayerData, around: Surroundings): MapObject[] {
  const label = ['object', data.id, data.name && `"${data.name}"`, `in layer "${layer.name}"`]
    .filter(Boolean)
    .join(' ');
  const object = check(ObjectSchema, data, label);
  // Tiled 1.9 alone writes `class`.
  const objectClass = tidy(object.type || object.class);
  if (objectClass === NOTE) return [];
  if (object.template) throw new MapError(label, 'templates are not supported; detach it (right click, Detach)');
  if (object.gid !== undefined) throw new MapError(label, 'tile objects are not supported; draw a rectangle instead');
  const shape = shapeOf(object);
  if (shape !== 'point' && object.rotation % 360 !== 0)
    throw new MapError(label, `is rotated by ${object.rotation} degrees; rotation is not supported`);
  const x = around.x + object.x;
  const y = around.y + object.y;
  const points = (object.polygon ?? []).map((point) => ({ x: x + point.x, y: y + point.y }));
  const { width, height } = object;
  return [{ label, class: objectClass, shape, x, y, width, height, points, properties: byName(object.properties) }];
}

function shapeOf(object: ObjectData): ShapeName {
  const marked = (['point', 'polygon', 'polyline', 'ellipse', 'capsule', 'text'] as const).find((name) => object[name]);
  // A click with the rectangle tool leaves a rectangle of no size, which looks like a point and is meant as one.
  return marked ?? (object.width === 0 && object.height === 0 ? 'point' : 'rectangle');
}
