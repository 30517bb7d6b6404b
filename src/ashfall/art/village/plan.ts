// Decides what stands where in a whole level. Nothing is modelled here, so it takes a few milliseconds.
import type { Vector3 } from 'three';
import type { Level } from '../../level/level.ts';
import { vec } from '../kit/curves.ts';
import { hash } from '../kit/noise.ts';
import { Random } from '../kit/random.ts';
import { NO_SHRINE } from './cards.ts';
import { type Puddle, Street } from './ground/street.ts';
import { SIDES } from './joinery.ts';
import { makePiece, type PieceKind } from './pieces/catalogue.ts';
import type { Piece } from './pieces/piece.ts';
import { Terrain, WAY } from './terrain/terrain.ts';

export interface Placement {
  kind: PieceKind;
  piece: Piece;
  foot: Vector3;
  seed: number;
  shrine: number;
}

/** A line of scenery along the level, filled wherever the designer has left room. */
interface Row {
  kinds: readonly PieceKind[];
  depths: readonly [back: number, front: number];
  /** Metres between neighbours: one of these, by chance. */
  gaps: readonly number[];
  /** Metres that it keeps to either side of the middle of a clearing. */
  clearance: number;
  /** The most that the ground under a piece may rise and fall. */
  unevenness: number;
}

/** In the order that they are filled. A kind that is named twice is twice as likely. */
const ROWS: readonly Row[] = [
  {
    kinds: ['house', 'house', 'house', 'hall', 'cottage', 'ruin'],
    depths: [-6.6, -5.4],
    gaps: [0.9, 1.2, 7, 10],
    clearance: 5.6,
    unevenness: 1.3,
  },
  {
    kinds: ['house', 'cottage', 'hall', 'ruin', 'tree', 'tree'],
    depths: [-17, -13],
    gaps: [3, 6, 9],
    clearance: 6.5,
    unevenness: 2,
  },
  {
    kinds: ['house', 'cottage', 'cottage', 'tree', 'tree', 'chapel'],
    depths: [-28, -23],
    gaps: [6, 10, 14],
    clearance: 6,
    unevenness: 3,
  },
  {
    kinds: ['gibbet', 'graves', 'tree', 'fence', 'fence'],
    depths: [-10.5, -7.5],
    gaps: [1, 3, 5],
    clearance: 2.5,
    unevenness: 1,
  },
  {
    kinds: ['barrels', 'barrels', 'cart', 'fence', 'lantern', 'well', 'rubble'],
    depths: [-4.3, -3.5],
    gaps: [2, 3.5, 5],
    clearance: 4.5,
    unevenness: 0.35,
  },
  {
    kinds: ['fence', 'wheel', 'rubble', 'rubble'],
    depths: [2.6, 3],
    gaps: [2, 3.5, 5],
    clearance: 2.5,
    unevenness: 0.4,
  },
];

/** How far past the sides of the frame the camera sees, for each metre of distance. */
const SPREAD = 0.9;
const SHRINE_Z = -1.55;
const GATE_Z = -4.5;
const DEEP_PIT = 2;
/** Metres of houses, at most, between two clearings. */
const LONGEST_STREET = 30;
/** Enemies further apart than this have clearings of their own. */
const FIGHT_SPAN = 7;

function fightMiddles({ enemies }: Level): number[] {
  const fights: number[][] = [];
  for (const x of enemies.map((enemy) => enemy.x).sort((one, other) => one - other)) {
    const last = fights.at(-1);
    if (last && x - last[0] < FIGHT_SPAN) last.push(x);
    else fights.push([x]);
  }
  return fights.map((fight) => (fight[0] + fight[fight.length - 1]) / 2);
}

/** The designer's clearings, one for each fight that has none, and one in each long stretch that is left. */
function clearingsOf(level: Level): number[] {
  const clearings = level.setPieces.filter(({ kind }) => kind === 'clearing').map(({ x }) => x);
  const add = (x: number, apart: number) => {
    if (clearings.every((other) => Math.abs(other - x) > apart)) clearings.push(x);
  };
  for (const x of fightMiddles(level)) add(x, FIGHT_SPAN);
  add(level.spawn.x + 2, FIGHT_SPAN * 2);
  for (let x = level.frame.left; x < level.frame.right; x += 4) add(x, LONGEST_STREET);
  return clearings;
}

const depthsOf = ({ piece, foot }: Placement): number[] => (piece.covers ?? [-0.4, 0.4]).map((z) => z + foot.z);

function collide(one: Placement, other: Placement, gap: number): boolean {
  const [back, front] = depthsOf(one);
  const [otherBack, otherFront] = depthsOf(other);
  const apart = Math.abs(one.foot.x - other.foot.x) - (one.piece.width + other.piece.width) / 2;
  return apart < gap && back < otherFront + 0.6 && otherBack < front + 0.6;
}

export class Plan {
  readonly terrain: Terrain;
  readonly placements: Placement[] = [];
  /** The middles of the gaps that let the sun through behind a fight. */
  readonly clearings: number[];
  readonly puddles: Puddle[] = [];
  readonly street: Street;
  readonly seed: number;

  constructor(readonly level: Level) {
    this.terrain = new Terrain(level);
    this.seed = [...level.name].reduce((seed, letter) => Math.floor(hash(seed, letter.charCodeAt(0)) * 1e6), 0);
    this.clearings = clearingsOf(level);
    this.placeDesigned();
    this.placeLandmarks();
    this.lightPits();
    for (const [i, row] of ROWS.entries()) this.fill(row, new Random(this.seed + i));
    this.placePuddles(new Random(this.seed - 1));
    this.street = new Street(this.puddles, this.clearings);
  }

  /** A piece on the way stands at the height given, which may be on a deck. Any other is set on the ground. */
  private site(
    kind: PieceKind,
    seed: number,
    { x, y, z }: Pick<Vector3, 'x' | 'y' | 'z'>,
    shrine = NO_SHRINE,
  ): Placement {
    const onWay = z > WAY.back && z < WAY.front;
    return {
      kind,
      piece: makePiece(kind, seed),
      foot: vec(x, onWay ? y : this.terrain.heightAt(x, z), z),
      seed,
      shrine,
    };
  }

  private placeDesigned(): void {
    const { level, placements } = this;
    for (const { kind, seed, ...place } of level.setPieces) {
      if (kind !== 'clearing') placements.push(this.site(kind, seed, place));
    }
    placements.push(...level.wayshrines.map((place, i) => this.site('wayshrine', i, { ...place, z: SHRINE_Z }, i)));
  }

  /** A gate behind each goal, and a headframe behind a clearing now and then, unless the designer has seen to it. */
  private placeLandmarks(): void {
    const add = (kind: PieceKind, place: Vector3, apart: number) => {
      const crowded = this.placements.some((other) => other.kind === kind && Math.abs(other.foot.x - place.x) < apart);
      if (!crowded) this.placements.push(this.site(kind, 0, place));
    };
    for (const { left, right } of this.level.goals) add('gate', vec((left + right) / 2, 0, GATE_Z), 13);
    for (const x of this.clearings) add('headframe', vec(x - 2.4, 0, -16), 70);
  }

  /** The sun never reaches the floor of a deep pit. */
  private lightPits(): void {
    const { level, terrain } = this;
    const isDeep = (x: number) => terrain.yard.profile.at(x) - terrain.heightAt(x, 0) > DEEP_PIT;
    for (let x = level.frame.left; x < level.frame.right; x += 0.5) {
      const y = terrain.heightAt(x, 0);
      if (!isDeep(x) || terrain.isAbyss(y) || terrain.unevenness(x, 0, 0.8) > 0.5) continue;
      this.placements.push(this.site('lantern', 1, vec(x, y, WAY.back + 0.5)));
      x += 7;
    }
  }

  private fill({ kinds, depths, gaps, clearance, unevenness }: Row, random: Random): void {
    const { level, terrain, placements, clearings } = this;
    const margin = (8 - depths[0]) * SPREAD;
    let last: PieceKind | undefined;
    for (let x = level.frame.left - margin; x < level.frame.right + margin; ) {
      const kind = random.pick(kinds.filter((other) => other !== last));
      const placement = this.site(kind, Math.floor(random.range(0, 1e6)), vec(x, 0, random.range(...depths)));
      const { foot, piece } = placement;
      const half = piece.width / 2;
      foot.x += half;
      foot.y = terrain.heightAt(foot.x, foot.z);
      const fits =
        terrain.unevenness(foot.x, foot.z, half + 0.3) <= unevenness &&
        !terrain.isAbyss(foot.y) &&
        clearings.every((middle) => Math.abs(middle - foot.x) > clearance + half) &&
        placements.every((other) => !collide(placement, other, Math.min(...gaps, 2)));
      if (fits) {
        placements.push(placement);
        last = kind;
      }
      x += fits ? piece.width + random.pick(gaps) : 0.5;
    }
  }

  private placePuddles(random: Random): void {
    const { level, terrain, clearings } = this;
    const places = clearings.flatMap((x) => [x - 0.4, ...SIDES.map((side) => x + side * 3.5)]);
    for (let x = level.frame.left; x < level.frame.right; x += random.range(4, 9)) {
      if (places.every((other) => Math.abs(other - x) > 3.4)) places.push(x);
    }
    for (const x of places) {
      const width = random.range(0.8, 1.2);
      const y = terrain.heightAt(x, 0);
      const flat = terrain.unevenness(x, 0, width * 1.4 + 1.5) < 0.01 && !terrain.isAbyss(y);
      if (flat) this.puddles.push({ x, y, z: random.range(1.1, 1.6), width, depth: width * 0.41 });
    }
  }
}
