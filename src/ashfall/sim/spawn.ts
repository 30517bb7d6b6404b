import { AIR } from '../../core/collision/body.ts';
import { findGround } from '../../core/collision/probe.ts';
import type { Point } from '../../core/geometry.ts';
import type { Course } from './course.ts';
import type { Enemy, Fighter, Knight, World } from './state.ts';

export function createWorld(course: Course): World {
  course.terrain.setTick(0);
  return {
    tick: 0,
    cycle: 0,
    seed: 1,
    held: 0,
    knight: spawnKnight(course, course.level.spawn),
    enemies: spawnEnemies(course),
    embers: 0,
    embersEarned: 0,
    deaths: 0,
    finished: false,
    wayshrine: -1,
    events: [],
  };
}

/** Puts the knight at his Wayshrine, or at the spawn, and everything else as it began. Carried Embers are lost. */
export function respawn(world: World, course: Course): void {
  course.terrain.setTick(0);
  world.cycle = 0;
  world.knight = spawnKnight(course, course.level.wayshrines[world.wayshrine] ?? course.level.spawn);
  world.enemies = spawnEnemies(course);
  world.embers = 0;
  world.events.push({ type: 'respawn' });
}

function spawnKnight(course: Course, place: Point): Knight {
  const { maxHp, maxStamina } = course.build;
  return Object.assign(spawnFighter(course, { ...place, id: 0, kind: 'knight', facing: 1, maxHp }), {
    stamina: maxStamina,
    maxStamina,
    staminaDelay: 0,
    coyote: 0,
    jumpBuffer: 0,
    request: '',
    requestFor: 0,
    chain: '',
    chainFor: 0,
    parryWindow: 0,
    mashed: 0,
    mashingFor: 0,
    rollHeld: false,
    ledge: { x: 0, top: 0 },
    regrab: 0,
    looking: 0,
  });
}

export const spawnEnemies = (course: Course): Enemy[] =>
  course.level.enemies.map((post, i) => {
    const fighter = spawnFighter(course, { ...post, id: i + 1, maxHp: course.rules.enemies[post.kind].hp });
    return Object.assign(fighter, { state: 'idle' as const, pause: 0 });
  });

type Origin = Pick<Fighter, 'id' | 'kind' | 'x' | 'y' | 'facing' | 'maxHp'>;

/** Extend it with `Object.assign`: spreading gives each fighter a hidden class of its own, which slows every tick. */
function spawnFighter({ rules, terrain }: Course, { id, kind, x, y, facing, maxHp }: Origin): Fighter {
  const data = id === 0 ? rules.knight : rules.enemies[kind];
  const fighter: Fighter = {
    id,
    kind,
    x,
    y,
    halfWidth: data.width / 2,
    height: data.height,
    ground: AIR,
    vx: 0,
    vy: 0,
    facing,
    action: 'idle',
    actionTick: 0,
    hitStop: 0,
    hp: maxHp,
    maxHp,
    open: false,
    poise: data.poise,
    poiseDelay: 0,
    struck: [],
    peak: y,
  };
  findGround(terrain, fighter);
  return fighter;
}
