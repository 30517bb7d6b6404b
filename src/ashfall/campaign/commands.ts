// Choices made in a menu. Each is recorded like an input, and takes no time.

import { assistCommands } from '../../core/assists.ts';
import { AIR } from '../../core/collision/body.ts';
import type { Gear } from '../level/level.ts';
import type { Rules } from '../level/rules/rules.ts';
import { summon } from '../sim/enemy/summon.ts';
import { begin, isAlive, moveOf, type Scene } from '../sim/fighter.ts';
import { refit, refresh, restoreEnemies } from '../sim/spawn.ts';
import type { Assists } from '../sim/state.ts';

type Command = (scene: Scene) => void;

/** No more can be summoned while this many enemies live. */
const MOST_SUMMONED = 11;

/** Metres from the knight to the first enemy that is summoned, and between those on one side. */
const SUMMONED = { at: 5, apart: 1.3 };

const ASSISTS = assistCommands<Assists>({ damage: [25, 50, 75, 100], parry: [100, 150, 200] });

function equip(slot: keyof Gear, item: string, scene: Scene): void {
  const { knight, character } = scene.world;
  // The new gear may not have the move under way, or have it at another length.
  if (knight.action === 'roll' || knight.action === 'charge' || moveOf(knight, scene)?.attack)
    begin(knight, knight.ground === AIR ? 'fall' : 'idle');
  knight.requestFor = 0;
  knight.chainFor = 0;
  character.gear[slot] = item;
  refit(knight, character, scene);
}

/** Ahead of the knight and behind him in turn. */
function summonNear(kind: string, scene: Scene): void {
  const { knight, enemies } = scene.world;
  const living = enemies.filter((enemy) => enemy.summoned && isAlive(enemy)).length;
  if (living >= MOST_SUMMONED) return;
  const side = living % 2 === 0 ? knight.facing : -knight.facing;
  summon(kind, knight, side * (SUMMONED.at + SUMMONED.apart * (living >> 1)), scene);
}

function reset(scene: Scene): void {
  const { world } = scene;
  if (isAlive(world.knight)) refresh(world.knight, scene);
  restoreEnemies(world, scene);
  world.events.push({ type: 'rest' });
}

const named = (verb: string, things: object, run: (name: string, scene: Scene) => void): [string, Command][] =>
  Object.keys(things).map((name) => [`${verb} ${name}`, (scene) => run(name, scene)]);

export const ASSIST_COMMANDS: Readonly<Record<string, Command>> = Object.fromEntries(
  Object.entries(ASSISTS).map(([name, change]) => [name, ({ world }: Scene) => Object.assign(world.assists, change)]),
);

/** They do nothing outside practice, where gear has to be found and enemies are the level's own. */
export const practiceCommands = ({ weapons, shields, armours, enemies }: Rules): Record<string, Command> =>
  Object.fromEntries([
    ...named('equip', weapons, (item, scene) => equip('weapon', item, scene)),
    ...named('equip', shields, (item, scene) => equip('shield', item, scene)),
    ...named('equip', armours, (item, scene) => equip('armour', item, scene)),
    ...named('summon', enemies, summonNear),
    ['reset', reset],
  ]);
