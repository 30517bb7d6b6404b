// A rough distance to the goal, from the level's shape alone. It only orders the search: where it is wrong about what
// can be crossed, the solver is slower and no less right.

import { moverSpan } from '../../core/collision/mover.ts';
import { feetNear } from '../../core/collision/terrain.ts';
import { type Box, enclose, grow, type Point } from '../../core/geometry.ts';
import { clamp } from '../../core/maths.ts';
import { type Cells, type Direction, flood, forEachNeighbour } from '../../search/flood.ts';
import type { Course } from '../sim/course.ts';
import { around } from '../sim/triggers.ts';

const FINEST_CELL = 16;
/** Past this the cells grow. */
const MOST_CELLS = 250_000;
/** Pixels around the pieces that a route may swing out into. */
const MARGIN = 160;
/** Pixels between two walls that can be climbed, less the body's width. */
const WIDEST_SHAFT = 170;

/** About how many pixels from a surface the runner can go on rising, and can go on crossing, in each direction. */
const RISE = { up: 150, across: 600, down: 0 };
const DRIFT = { up: 300, across: 420, down: Number.POSITIVE_INFINITY };

/** What a pixel of the way costs, beside 1 along the ground. */
const COST = { atFullStretch: 3, outOfReach: 200, blocked: 5000 };

/** Pixels of hazard that a spin can cross. */
const THIN = 24;

/** Space in which something other than the ground holds the runner up, or sends it on. */
function liftsOf({ level, rules, may }: Course): Box[] {
  const { body, grapple } = rules;
  return [
    ...level.pads.map((pad) => ({
      ...grow(pad, body.width),
      bottom: pad.bottom,
      top: pad.top + pad.height * (may.pound ? rules.pound.padBoost : 1) - RISE.up / 2,
    })),
    ...[...level.refills, ...level.pickups].map((point) => around(point, body.height)),
    ...(may.grapple
      ? level.anchors.map((anchor) => ({ ...around(anchor, grapple.range * 0.6), top: anchor.y + body.height }))
      : []),
    ...(may.wallRun
      ? level.surfaces.filter(({ kind }) => kind === 'run_wall').map((wall) => grow(wall, body.width))
      : []),
    ...level.winds.filter(({ dy }) => dy > 0),
    ...level.zeroGravity,
  ];
}

const [OPEN, SURFACE, BLOCKED] = [0, 1, 2];

export class Guide implements Cells {
  readonly columns: number;
  readonly rows: number;
  private readonly area: Box;
  private readonly cell: number;
  private readonly distances: Float64Array;

  constructor(course: Course, goals = course.level.goals) {
    const { level, rules, may } = course;
    const { spawn, oneWays, crumbling, cracked, movers } = level;
    const solids = [...level.solids, ...level.surfaces];
    // A spin passes through what is thin.
    const spikes = [...level.spikes, ...level.lava].filter(
      (box) => !may.spin || Math.min(box.right - box.left, box.top - box.bottom) > THIN,
    );
    const lifts = liftsOf(course);
    const start = { left: spawn.x, right: spawn.x, bottom: spawn.y, top: spawn.y };
    const tops = [
      ...[...solids, ...oneWays, ...crumbling, ...cracked].map((box) => ({ ...box, bottom: box.top })),
      ...movers.map((mover) => moverSpan({ ...mover, bottom: mover.top })),
    ];
    const area = grow(enclose([start, ...goals, ...tops, ...lifts]), MARGIN);
    const [width, height] = [area.right - area.left, area.top - area.bottom];
    const cell = Math.max(FINEST_CELL, Math.sqrt((width * height) / MOST_CELLS));
    this.area = area;
    this.cell = cell;
    this.columns = Math.ceil(width / cell);
    this.rows = Math.ceil(height / cell);

    // A body a cell smaller than the real one, so that no passage falls between two cells.
    const slim = {
      halfWidth: (rules.body.width - cell) / 2,
      height: (may.slide ? rules.slide.height : rules.body.height) - cell,
    };
    const kinds = new Uint8Array(this.columns * this.rows);
    for (const top of tops)
      this.paint(kinds, { ...grow(top, cell / 2), bottom: top.bottom, top: top.top + cell }, SURFACE);
    for (const box of lifts) this.paint(kinds, box, SURFACE);
    for (const box of [...solids, ...spikes]) this.paint(kinds, feetNear(box, slim, 0), BLOCKED);
    this.markShafts(kinds);
    const ends = new Uint8Array(kinds.length);
    for (const goal of goals) this.paint(ends, feetNear(goal, slim, cell / 2), SURFACE);
    // On a vast map a whole goal can lie between the middles of two cells.
    for (const { left, bottom } of goals) ends[this.cellAt(left, bottom)] = SURFACE;
    this.distances = this.measure(kinds, cellsOf(ends, SURFACE));
  }

  /** In pixels, with those that are hard to cross counted several times. Infinity in a level with no goal. */
  distanceFrom({ x, y }: Point): number {
    return this.distances[this.cellAt(x, y)];
  }

  /** The likeliest way from a point to the goal. */
  *wayFrom({ x, y }: Point): Generator<Point> {
    const { distances, columns, area, cell: size } = this;
    for (let cell = this.cellAt(x, y), before = -1; cell !== before; ) {
      yield {
        x: area.left + ((cell % columns) + 0.5) * size,
        y: area.bottom + (Math.floor(cell / columns) + 0.5) * size,
      };
      before = cell;
      forEachNeighbour(this, before, (neighbour) => {
        if (distances[neighbour] < distances[cell]) cell = neighbour;
      });
    }
  }

  /** The first cell whose middle is not under the feet. */
  private cellAt(x: number, y: number): number {
    const column = clamp(Math.floor((x - this.area.left) / this.cell), 0, this.columns - 1);
    return clamp(Math.round((y - this.area.bottom) / this.cell), 0, this.rows - 1) * this.columns + column;
  }

  /** Marks the cells whose middles are in a box. */
  private paint(kinds: Uint8Array, { left, right, bottom, top }: Box, kind: number): void {
    const { area, cell, columns, rows } = this;
    const [first, end] = [left, right].map((x) => clamp(Math.round((x - area.left) / cell), 0, columns));
    const [low, high] = [bottom, top].map((y) => clamp(Math.round((y - area.bottom) / cell), 0, rows));
    for (let row = low; row < high; row++) kinds.fill(kind, row * columns + first, row * columns + end);
  }

  private markShafts(kinds: Uint8Array): void {
    for (let row = 0; row < this.rows; row++) {
      let wall = Number.NEGATIVE_INFINITY;
      for (let cell = row * this.columns; cell < (row + 1) * this.columns; cell++) {
        if (kinds[cell] !== BLOCKED) continue;
        if ((cell - wall - 1) * this.cell <= WIDEST_SHAFT) kinds.fill(SURFACE, wall + 1, cell);
        wall = cell;
      }
    }
  }

  private measure(kinds: Uint8Array, goals: number[]): Float64Array {
    const surfaces = cellsOf(kinds, SURFACE);
    const stretchWithin = (reach: Record<Direction, number>) =>
      flood(
        this,
        surfaces,
        (cell, way) => (kinds[cell] === OPEN ? this.cell / reach[way] : Number.POSITIVE_INFINITY),
        1,
      );
    // The flood runs back from the goal, so a step down in it is a step up for the runner.
    const stretches = { down: stretchWithin(RISE), across: stretchWithin(DRIFT) };
    return flood(this, goals, (cell, way) => {
      if (kinds[cell] === BLOCKED) return this.cell * COST.blocked;
      const stretch = way === 'up' ? 0 : stretches[way][cell];
      return this.cell * (stretch > 1 ? COST.outOfReach : 1 + stretch * (COST.atFullStretch - 1));
    });
  }
}

function cellsOf(kinds: Uint8Array, kind: number): number[] {
  const cells: number[] = [];
  for (let cell = kinds.indexOf(kind); cell >= 0; cell = kinds.indexOf(kind, cell + 1)) cells.push(cell);
  return cells;
}
