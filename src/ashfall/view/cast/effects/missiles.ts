import { Vector3 } from 'three';
import { lerp } from '../../../../core/maths.ts';
import { DT } from '../../../../core/ticks.ts';
import { smooth } from '../../../art/kit/curves.ts';
import type { MissileKind } from '../../../level/rules/moves.ts';
import { fly } from '../../../sim/combat/missiles.ts';
import type { Course } from '../../../sim/course.ts';
import type { Missile, World } from '../../../sim/state.ts';
import type { Air } from './air.ts';
import { MISSILE_LOOKS } from './missile-looks.ts';
import type { Ink, Quads } from './paint/quads.ts';
import { SHAPE } from './paint/shapes.ts';
import { ROT_GREEN } from './sprays/humours.ts';

const SPILL: Record<'landing' | 'dots', Ink> = {
  landing: { shape: SHAPE.target, color: ROT_GREEN },
  dots: { shape: SHAPE.drop, color: [0.12, 0.45, 0.01] },
};

/** Metres across the mark, and of each dot on the way to it; ticks of flight between dots. */
const MARK = 1.1;
const DOT = 0.07;
const DOT_EVERY = 3;

const place = new Vector3();

/** One missile's way from its release to its end. */
interface Flight {
  missile: Missile;
  /** Its middle on the tick before the last, and on the last. */
  from: Vector3;
  to: Vector3;
  /** The ticks flown, and its middle on each of them all, if it is lobbed and nobody is in the way. */
  flown: number;
  path: Vector3[];
}

const middleOf = ({ x, y, height }: Missile, out: Vector3): Vector3 => out.set(x, y + height / 2, 0);

function foresee(missile: Missile, { terrain }: Course): Vector3[] {
  if (missile.kind.gravity === 0) return [];
  const ghost = { ...missile };
  const path = [middleOf(ghost, new Vector3())];
  while (fly(ghost, terrain)) path.push(middleOf(ghost, new Vector3()));
  return [...path, middleOf(ghost, new Vector3())];
}

/** Draws what is thrown or sent along the ground, and where a lob will come down. */
export class Missiles {
  private readonly flights: Flight[] = [];

  constructor(
    private readonly course: Course,
    private readonly air: Air,
  ) {}

  clear(): void {
    this.flights.length = 0;
  }

  observe({ missiles }: World): void {
    const { flights } = this;
    if (missiles.length === 0 && flights.length === 0) return;
    // Both lists are in the order of release, so whatever is out of step has burst.
    missiles.forEach((missile, i) => {
      while (flights[i] && !isSame(flights[i].missile, missile)) flights.splice(i, 1);
      if (flights[i]) this.follow(flights[i], missile);
      else flights.push(this.launch(missile));
      MISSILE_LOOKS[missile.kind.look].shed(this.air, place.copy(flights[i].to), missile);
    });
    flights.length = missiles.length;
  }

  burst(look: MissileKind['look'], x: number, y: number): void {
    MISSILE_LOOKS[look].burst(this.air, place.set(x, y, 0), this.course);
  }

  draw(quads: Quads, blend: number): void {
    for (const flight of this.flights) {
      const { missile, from, to, flown, path } = flight;
      if (path.length > 0) drawWayDown(quads, flight, blend);
      MISSILE_LOOKS[missile.kind.look].draw(quads, place.lerpVectors(from, to, blend), missile, flown + blend);
    }
  }

  private launch(missile: Missile): Flight {
    const to = middleOf(missile, new Vector3());
    const from = new Vector3(to.x - missile.vx * DT, to.y - missile.vy * DT, 0);
    return { missile, from, to, flown: 0, path: foresee(missile, this.course) };
  }

  private follow(flight: Flight, missile: Missile): void {
    flight.missile = missile;
    flight.flown++;
    flight.from.copy(flight.to);
    middleOf(missile, flight.to);
  }
}

const isSame = (one: Missile, other: Missile): boolean => one.id === other.id && one.owner === other.owner;

/** A lob is aimed at the chest and lands beyond its target, so the mark alone would mislead. */
function drawWayDown(quads: Quads, { missile, path, flown }: Flight, blend: number): void {
  const last = path.length - 1;
  const shown = smooth(0, 8, flown + blend);
  place.copy(path[last]).y += 0.08 - missile.height / 2;
  const { landing, dots } = MISSILE_LOOKS[missile.kind.look].warning ?? SPILL;
  quads.use(landing, shown, (flown + blend) / last);
  quads.flat(place, MARK);
  for (let tick = last; tick > flown; tick -= DOT_EVERY) {
    quads.use(dots, shown * lerp(1, 0.65, smooth(0, 30, tick - flown)));
    place.subVectors(path[tick], path[tick - 1]);
    quads.sprite(path[tick], DOT * 1.8, DOT, Math.atan2(place.y, place.x));
  }
}
