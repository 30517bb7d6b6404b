// Decides what is under ground in a level, and what each bay of it holds. Nothing is modelled here.
import type { Vector3 } from 'three';
import { type Box, contains, grow, type Point } from '../../../../core/geometry.ts';
import type { Level } from '../../../level/level.ts';
import { type District, type StyleName, styleAt } from '../../../level/scenery.ts';
import { vec } from '../../kit/curves.ts';
import { hash } from '../../kit/noise.ts';
import { Random } from '../../kit/random.ts';
import { ABYSS } from '../areas/ossuary/abyss.ts';
import { CHARNEL } from '../areas/ossuary/charnel.ts';
import { QUIRE } from '../areas/ossuary/quire.ts';
import { RELIQUARY } from '../areas/ossuary/reliquary.ts';
import { spread } from '../parts/joinery.ts';
import type { Glow } from '../shading/glows.ts';
import { sortBuilds } from '../terrain/builds.ts';
import { multiples } from '../terrain/profile.ts';
import type { Terrain } from '../terrain/terrain.ts';
import { CRYPT } from './crypt/crypt.ts';
import { Hollows, type Span } from './hollows.ts';
import type { Bay, Lining, Motif } from './lining.ts';
import { MINE } from './mine/mine.ts';

const LININGS: Partial<Record<StyleName, Lining>> = {
  mine: MINE,
  crypt: CRYPT,
  charnel: CHARNEL,
  reliquary: RELIQUARY,
  abyss: ABYSS,
  quire: QUIRE,
};

/** Metres under the land at which the surface's own look ends. */
const CRUST = 1;
/** Likewise under the top of a level that has no land, so that the top of its roof is not taken for a floor. */
const TOPSOIL = 0.05;
/** Metres past its district that a cave's rock is drawn, so that the camera never sees its end. */
const OUTCROP = 9;
const STOREY = 12;
const LEAST_HEADROOM = 1.5;
/** Metres by which the floor of one bay may rise or fall, and still count as level. */
const LEVEL = 0.4;
/** A floor further than this under the middle of a bay belongs to a shaft beside it. */
const DROP = 2.5;

export interface FurnishedBay {
  foot: Vector3;
  lining: Lining;
  motif: Motif;
  seed: number;
}

export class Caves {
  readonly hollows: Hollows;
  readonly districts: District[];
  /** Whether the whole level is under ground. */
  readonly isDeep: boolean;
  readonly linings: Lining[];
  readonly bays: FurnishedBay[];
  /** Where they are in the level. */
  readonly glows: Glow[];

  constructor(
    readonly level: Level,
    readonly terrain: Terrain,
    private readonly seed: number,
  ) {
    this.districts = level.scenery.districts.filter(({ style }) => LININGS[style]);
    this.isDeep = this.districts.length > 0 && level.scenery.districts.every(({ style }) => LININGS[style]?.isDeep);
    this.hollows = new Hollows(this.districts.length > 0 ? sortBuilds(level).earthworks : [], terrain.abyss);
    this.linings = [...new Set(this.districts.flatMap(({ style }) => LININGS[style] ?? []))];
    this.bays = this.linings.flatMap((lining) => this.furnish(lining));
    this.glows = this.bays.flatMap(({ foot, motif }) =>
      motif.glows.map((glow) => ({ ...glow, place: glow.place.clone().add(foot) })),
    );
  }

  /** The height under which a cave may be. */
  crustAt(x: number): number {
    return this.isDeep ? this.level.frame.top - TOPSOIL : this.terrain.yard.profile.at(x) - CRUST;
  }

  /** Nothing, unless the point is under ground in a district that has a lining. */
  liningAt(x: number, y: number): Lining | undefined {
    if (!this.districtNear(x, y) || y > this.crustAt(x)) return undefined;
    return LININGS[styleAt(this.level.scenery, { x, y })];
  }

  /** The lining of the rock in and around the caves. */
  rockAt(x: number, y: number): Lining | undefined {
    const crust = this.crustAt(x);
    const lining = this.liningAt(x, y > crust + CRUST * 0.7 ? y : Math.min(y, crust));
    if (lining || y >= crust - CRUST) return lining;
    const near = this.districtNear(x, y);
    return near && LININGS[near.style];
  }

  /** The floor that something placed at a point stands on, if that is in a cave. */
  floorUnder({ x, y }: Point): number | undefined {
    return this.liningAt(x, y) && this.hollows.spanAt(x, y + 0.25)?.floor;
  }

  /** The heights between which there may be caves, between two x. */
  extent(left: number, right: number): Box | undefined {
    const near = this.districts.filter((box) => box.left < right + OUTCROP && box.right > left - OUTCROP);
    if (near.length === 0) return undefined;
    const land = this.isDeep
      ? this.level.frame.top
      : this.terrain.yard.profile.highestNear((left + right) / 2, (right - left) / 2);
    const bottom = Math.max(this.terrain.abyss, Math.min(...near.map((box) => box.bottom)) - OUTCROP);
    return { left, right, bottom, top: Math.min(land, Math.max(...near.map((box) => box.top)) + OUTCROP) };
  }

  private districtNear(x: number, y: number): District | undefined {
    for (const district of this.districts) {
      const { left, right, bottom, top } = district;
      if (x > left - OUTCROP && x < right + OUTCROP && y > bottom - OUTCROP && y < top + OUTCROP) return district;
    }
    return undefined;
  }

  private furnish(lining: Lining): FurnishedBay[] {
    const { hollows } = this;
    const left = hollows.columns.at(0)?.left ?? 0;
    const right = hollows.columns.at(-1)?.right ?? 0;
    return multiples(left, right, lining.pitch).flatMap((x) =>
      hollows.spansAt(x).flatMap((span) => this.stack(lining, x, span)),
    );
  }

  /** The bays that fill a span, from its floor up. */
  private stack(lining: Lining, x: number, span: Span): FurnishedBay[] {
    const { pitch, tierHeight } = lining;
    const ceiling = Math.min(span.ceiling, this.crustAt(x));
    const floor = (aside: number) => this.floorBeside(x + aside, span);
    const floors = spread(-pitch * 0.4, pitch * 0.4, 5).map(floor);
    const foot = Math.max(...floors);
    if (ceiling - foot < LEAST_HEADROOM || this.terrain.isAbyss(foot)) return [];
    const tiers = Math.max(1, Math.floor((ceiling - foot) / tierHeight + 0.25));
    return Array.from({ length: tiers }, (_, tier) => foot + tier * tierHeight).flatMap((y, tier) => {
      if (this.liningAt(x, y + 1) !== lining || this.terrain.isIndoors(x, y + 1)) return [];
      const isNarrow = [-1, 1].some((side) => this.hollows.roomBeside({ x, y: y + 1.2 }, side, 2) < pitch * 0.3);
      const bay: Bay = {
        index: Math.round(x / pitch),
        turn: Math.abs(Math.floor(Math.round(x / pitch) / 2) + Math.round(y / STOREY) * 3),
        tier,
        headroom: ceiling - y,
        isLevel: !isNarrow && foot - Math.min(...floors) < LEVEL,
        isLast: Math.abs((this.hollows.spanAt(x + pitch, y + 1)?.floor ?? -Infinity) - span.floor) > DROP,
        taken: this.takenAt(grow({ left: x, right: x, bottom: y, top: y }, pitch / 2), lining),
        floor: (aside) => (tier > 0 ? 0 : floor(aside) - foot),
      };
      const seed = Math.floor(hash(bay.index, Math.round(y), this.seed) * 1e6);
      return { foot: vec(x, y), lining, seed, motif: lining.furnish(bay, new Random(seed)) };
    });
  }

  private floorBeside(x: number, { floor }: Span): number {
    const beside = this.hollows.spanAt(x, floor + DROP)?.floor ?? floor;
    return Math.max(beside, floor - DROP);
  }

  private takenAt(box: Box, { walls }: Lining): Bay['taken'] {
    const { scenery, wayshrines, cressets, smiths, people } = this.level;
    const pieces = scenery.setPieces.filter((piece) => contains(box, piece));
    if (pieces.some(({ z }) => z < walls[0])) return 'behind';
    const others = [...wayshrines, ...cressets, ...smiths, ...people].some((place) => contains(grow(box, 1), place));
    return others || pieces.length > 0 ? 'front' : undefined;
  }
}
