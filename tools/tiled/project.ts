// Describes each game's classes to Tiled, from the schemas that the game itself reads maps by.

import { join } from 'node:path';
import * as v from 'valibot';
import { AscentProperties, CLASSES } from '../../src/ascent/level/classes.ts';
import { classesFor } from '../../src/ashfall/level/classes.ts';
import { GAMES, type Library } from '../../src/cli/content/library.ts';
import type { PieceClass } from '../../src/tiled/classes.ts';
import { MapProperties } from '../../src/tiled/common-classes.ts';
import { NOTE } from '../../src/tiled/map.ts';
import { filePath } from '../../src/tiled/values.ts';

const COLOURS: Record<string, string> = {
  spawn: '#ff3fc96b',
  checkpoint: '#ff3fc9b8',
  wayshrine: '#ff3fc9b8',
  goal: '#ffffd23f',
  solid: '#ff8c96a8',
  one_way: '#ff6fb7ff',
  mover: '#ff9d7bff',
  crumbling: '#ffc98f52',
  ladder: '#ffc98f52',
  spikes: '#ffff4d4d',
  enemy: '#ffff8a3d',
  entry: '#ff3fc96b',
  exit: '#ff3fc96b',
  hint: '#ffe98fd8',
};

const OTHER_COLOUR = '#ffd8d8d8';

/** A schema and all that it is made of. */
function partsOf(schema: object): object[] {
  const { wrapped, pipe = [] } = schema as { wrapped?: object; pipe?: object[] };
  return [schema, ...(wrapped ? [wrapped] : pipe).flatMap(partsOf)];
}

const partOf = (schema: object, type: string) => partsOf(schema).find((part) => 'type' in part && part.type === type);

/** A class's member, and the enum that it needs if it is one of some words. */
function memberOf(owner: string, name: string, schema: v.ObjectEntries[string]) {
  const value: unknown = v.getDefault(schema);
  // Tiled shows a value for every member, but saves only those that were changed.
  if (value === undefined) throw new Error(`"${name}" of "${owner}" needs a default`);
  if (typeof value === 'boolean') return { member: { name, type: 'bool', value } };
  if (typeof value === 'number') return { member: { name, type: partOf(schema, 'integer') ? 'int' : 'float', value } };
  if ('wrapped' in schema && schema.wrapped === filePath) return { member: { name, type: 'file', value } };
  const words = partOf(schema, 'picklist');
  if (!words || !('options' in words)) return { member: { name, type: 'string', value } };
  const propertyType = `${owner}_${name}`;
  return {
    member: { name, propertyType, type: 'string', value },
    choice: { name: propertyType, storageType: 'string', type: 'enum', values: words.options, valuesAsFlags: false },
  };
}

function typesOf(name: string, entries: v.ObjectEntries, useAs: string[]): object[] {
  const described = Object.entries(entries).map(([member, schema]) => memberOf(name, member, schema));
  const members = described.map(({ member }) => member);
  // These surround other things, and filled they would hide them.
  const look = { color: COLOURS[name] ?? OTHER_COLOUR, drawFill: name !== 'frame' && name !== 'mood' };
  return [...described.flatMap(({ choice }) => choice ?? []), { name, type: 'class', useAs, ...look, members }];
}

function projectOf(classes: Record<string, PieceClass>, ownProperties: v.ObjectEntries) {
  const anywhere = ['object', 'tile', 'layer'];
  const types = [
    ...typesOf('level', { ...MapProperties.entries, ...ownProperties }, ['map']),
    ...Object.entries(classes).flatMap(([name, { properties }]) => typesOf(name, properties.entries, anywhere)),
    ...typesOf(NOTE, {}, anywhere),
  ];
  return { folders: ['.'], propertyTypes: types.map((type, i) => ({ id: i + 1, ...type })) };
}

/** One project for each game, because `spawn` and `hint` differ between them. */
export function tiledProjects(library: Library) {
  const classes = { ascent: CLASSES, ashfall: classesFor(library.ashfallRules()) };
  return GAMES.map((game) => ({
    game,
    path: join(library.folder, game, `${game}.tiled-project`),
    project: projectOf(classes[game], game === 'ascent' ? AscentProperties.entries : {}),
  }));
}
