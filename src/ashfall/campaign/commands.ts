// Choices made in a menu. Each is recorded like an input, and takes no time. One that is not allowed does nothing.

import { assistCommands } from '../../core/assists.ts';
import { AIR } from '../../core/collision/body.ts';
import type { Course } from '../sim/course.ts';
import { begin, isAlive, moveOf, type Scene } from '../sim/fighter.ts';
import { refit, refresh, respawn, restoreEnemies } from '../sim/spawn.ts';
import type { Assists } from '../sim/state.ts';
import { isFlagged } from '../sim/world/flags.ts';
import { AREAS, travelCommand } from './areas.ts';
import { canAfford, type Deal } from './deals.ts';
import { summonNear } from './summons.ts';

type Command = (scene: Scene) => void;

const ASSISTS = assistCommands<Assists>({ damage: [25, 50, 75, 100], parry: [100, 150, 200] });

function strike(name: string, deal: Deal, scene: Scene): void {
  const { world } = scene;
  const { character, knight } = world;
  const price = deal.price(character);
  if (!price || world.visiting !== deal.at || !canAfford(deal, world)) return;
  world.embers -= price.embers;
  character.ore -= price.ore;
  deal.apply(character);
  refit(knight, character, scene);
  if (deal.at === 'wayshrine') refresh(knight);
  world.events.push({ type: 'deal', name });
}

/** In practice, anything can be worn, anywhere. */
function tryOn(deal: Deal, scene: Scene): void {
  const { knight, character } = scene.world;
  // The new gear may not have the move under way, or have it at another length.
  if (knight.action === 'roll' || knight.action === 'charge' || moveOf(knight, scene)?.attack)
    begin(knight, knight.ground === AIR ? 'fall' : 'idle');
  deal.apply(character);
  refit(knight, character, scene);
}

function travel(index: number, scene: Scene): void {
  const { world, level } = scene;
  if (world.visiting !== 'wayshrine' || !isFlagged(world, level.wayshrines[index])) return;
  world.wayshrine = index;
  respawn(world, scene);
  world.events.push({ type: 'travel' });
}

function depart(area: string, { world }: Scene): void {
  if (world.visiting !== 'wayshrine') return;
  world.visiting = '';
  world.finished = true;
  world.departure = { area, by: 'fire' };
}

function leave({ world }: Scene): void {
  world.visiting = '';
}

function reset(scene: Scene): void {
  const { world } = scene;
  if (isAlive(world.knight)) refresh(world.knight);
  restoreEnemies(world, scene);
  world.events.push({ type: 'rest' });
}

export function commandsOf(
  { level, rules }: Course,
  deals: Record<string, Deal>,
  practice: boolean,
  otherAreas: string[],
): Map<string, Command> {
  const commands = new Map<string, Command>([['leave', leave]]);
  const inPractice = (command: Command): Command => (practice ? command : () => {});
  for (const [name, change] of Object.entries(ASSISTS))
    commands.set(name, ({ world }) => Object.assign(world.assists, change));
  for (const [name, deal] of Object.entries(deals)) {
    const free = practice && /^(equip|remove) /.test(name);
    commands.set(name, (scene) => (free && !scene.world.visiting ? tryOn(deal, scene) : strike(name, deal, scene)));
  }
  for (const i of level.wayshrines.keys()) commands.set(`travel ${i + 1}`, (scene) => travel(i, scene));
  for (const area of AREAS)
    commands.set(travelCommand(area), otherAreas.includes(area) ? (scene) => depart(area, scene) : () => {});
  for (const kind of Object.keys(rules.enemies))
    commands.set(
      `summon ${kind}`,
      inPractice((scene) => summonNear(kind, scene)),
    );
  return commands.set('reset', inPractice(reset));
}
