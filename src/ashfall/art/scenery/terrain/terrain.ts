import { type Box, contains, grow, type Point } from '../../../../core/geometry.ts';
import type { Level } from '../../../level/level.ts';
import { mix, smooth } from '../../kit/curves.ts';
import { noise } from '../../kit/noise.ts';
import { type Structure, sortBuilds } from './builds.ts';
import { FILLED, type Gap, groundSlab, joinFloors, outskirts, overCaves } from './floors.ts';
import { Profile } from './profile.ts';
import { cutIntoColumns, edgeOf, holds, isRoof, ROOF_THICKNESS, type Slab } from './slabs.ts';

/** The strip of depth in which the ground is exactly the level's solids. */
export const WAY = { front: 0.55, back: -2.6 };
/** The floor of a room comes this far forward, where the ground does. */
export const FLOOR_FRONT = 4;
const ROOMS_BACK = -5.5;
/** Houses stand on the land between the way and this depth. Behind it, the land runs out to the horizon. */
export const YARD_BACK = -12;
export const FIELDS_BACK = -20;
export const HORIZON = -48;

/** Metres that the camera's line of sight to a foot rises for each metre in front of the way. */
export const SIGHT_RISE = 0.3;
/** How far in front each apron reaches, and how far it keeps back from any lower ground, to leave that in sight. */
const APRONS = [
  { front: 1.5, setBack: 0.875 },
  { front: 2.5, setBack: 1.5 },
  { front: 4, setBack: 2.5 },
  { front: 6.5, setBack: 6 },
];

/** The aprons do not climb beside a slope like this, so that its flank shows as a wall. */
const RAMP = { gradient: 0.4, rise: 1 };

/** Behind the way, pits up to twice this wide are filled, and walls up to twice that wide are left out. */
const PIT_RADIUS = 5;
const WALL_RADIUS = 2.25;
/** The share of its height over the plain that the land has lost at the horizon. */
const LEVELLING = 0.45;
const HILLSIDE = { radius: 24, gradient: 0.4 };

/** Ground with one profile, between two depths. */
export interface Band {
  front: number;
  back: number;
  profile: Profile;
}

/** From the nearest to the furthest. */
const apronsOf = (way: Profile): Band[] =>
  APRONS.map(({ front, setBack }, i) => ({
    front,
    back: (APRONS[i - 1] ?? WAY).front,
    profile: way.terraced(RAMP.gradient, RAMP.rise).lowered(setBack, SIGHT_RISE),
  })).reverse();

/** A level's solids, given depth: the way itself, aprons that step down in front of it, and land behind. */
export class Terrain {
  /** Solids with air beneath them. */
  readonly decks: Slab[];
  /** The ground that is built as stairs. */
  readonly flights: Slab[];
  readonly structures: Structure[];
  /** The height at which bottomless pits end, in the dark. */
  readonly abyss: number;
  /** The height of the far country. */
  readonly plain: number;
  readonly way: Band;
  /** The way under the open sky: over the roofs of tunnels, and not along their floors. */
  readonly surface: Profile;
  readonly yard: Band;
  /** From the nearest to the furthest. */
  readonly bands: Band[];
  /** The aprons and the way again, along `surface`. A street over a cellar keeps its foreground on these. */
  readonly shelves: Band[];
  /** Everything solid, with its caves left hollow. */
  private readonly solids: Slab[];
  private readonly rooms: Box[];

  constructor(level: Level) {
    const { earthworks, flights, structures } = sortBuilds(level);
    const hollowed = cutIntoColumns(earthworks);
    const built = structures.flatMap((structure) => structure.slabs);
    this.flights = flights;
    this.structures = structures;
    this.solids = [...hollowed.flatMap((column) => column.slabs), ...built];
    this.rooms = level.scenery.interiors.map((room) => grow(room, 0.1));
    const columns = hollowed.map((column) => overCaves(column, level.scenery));
    const slabs = columns.flatMap((column) => column.slabs);
    const lowest = slabs.reduce((least, { bottom }) => Math.min(least, ...bottom), Number.POSITIVE_INFINITY);
    const grounds = columns.map((_, i) => groundSlab(columns, i, lowest));
    const floors = grounds.flatMap((ground) => ground ?? []);
    const tops = grounds.flatMap((ground, i) => (ground ? (columns[i].slabs.findLast(isRoof) ?? ground) : []));
    const grounded = new Set(floors);
    this.decks = slabs.filter((slab) => !grounded.has(slab));
    this.abyss = level.killPlane - 6;

    const [west, east] = outskirts(floors, level);
    const skyline = (line: Slab[], gap: Gap) => new Profile(joinFloors([west, ...line, east], gap));
    const pit: Gap = (rim, x) => (built.some((slab) => holds(slab, x, rim - 0.1)) ? rim : this.abyss);
    const way = skyline(floors, pit);
    this.surface = skyline(tops, pit);
    const land = skyline(tops, FILLED)
      .raised(PIT_RADIUS)
      .lowered(PIT_RADIUS + WALL_RADIUS)
      .raised(WALL_RADIUS);
    const hills = land.lowered(HILLSIDE.radius, HILLSIDE.gradient);
    this.way = { ...WAY, profile: way };
    this.shelves = [...apronsOf(this.surface), { ...WAY, profile: this.surface }];
    this.yard = { front: WAY.back, back: YARD_BACK, profile: land };
    this.bands = [
      ...apronsOf(way),
      this.way,
      this.yard,
      { front: YARD_BACK, back: FIELDS_BACK, profile: hills },
      { front: FIELDS_BACK, back: HORIZON, profile: hills },
    ];

    const { left, right } = level.frame;
    const heights = Array.from({ length: 32 }, (_, i) => hills.at(mix(left, right, i / 31)));
    this.plain = heights.sort((one, other) => one - other)[10];
  }

  bandAt(z: number): Band {
    for (const band of this.bands) if (z >= band.back) return band;
    return this.bands[this.bands.length - 1];
  }

  heightAt(x: number, z: number): number {
    return this.heightIn(this.bandAt(z), x, z);
  }

  /** As `heightAt`, but over a cellar and not in it. */
  streetAt(x: number, z: number): number {
    return z < WAY.back ? this.heightAt(x, z) : this.streetBandAt(z).profile.at(x);
  }

  /** On a border between bands, says which of them is meant. */
  heightIn({ profile }: Band, x: number, z: number): number {
    if (z >= YARD_BACK) return profile.at(x);
    const swell = (noise(x * 0.08, z * 0.1, 5) - 0.5) * smooth(-18, -30, z) * 1.2;
    return mix(profile.at(x), this.plain, smooth(YARD_BACK - 4, HORIZON, z) * LEVELLING) + swell;
  }

  /** What a post that comes down from a height stands on: a deck, if there is one in its way, or else the ground. */
  floorUnder(x: number, y: number, z: number): number {
    const tops = this.solids.flatMap((slab) => (x >= slab.left && x < slab.right ? edgeOf(slab, slab.top)(x) : []));
    const under = tops.filter((top) => top <= y);
    const ground = this.heightAt(x, z);
    return ground > y && under.length > 0 ? Math.max(...under) : Math.max(ground, ...under);
  }

  /** The slabs of every structure that is built as `build`. */
  slabsOf(build: Structure['build']): Slab[] {
    return this.structures.flatMap((structure) => (structure.build === build ? structure.slabs : []));
  }

  /** On the way. */
  isSolid(x: number, y: number): boolean {
    return (
      this.solids.some((slab) => holds(slab, x, y)) || (y < this.way.profile.at(x) && this.floorUnder(x, y, 0) > y)
    );
  }

  isIndoors(x: number, y: number): boolean {
    return this.rooms.some((room) => contains(room, { x, y }));
  }

  isStepped(x: number, y: number): boolean {
    return this.flights.some((flight) => holds(flight, x, y - 0.01));
  }

  /** Whether steps or the floor of a room are laid over the ground at a place, so that it needs no dressing. */
  isFloored(x: number, y: number, z: number): boolean {
    const onWay = z <= WAY.front && z >= WAY.back;
    if (onWay && this.isStepped(x, y)) return true;
    return z < FLOOR_FRONT && z > ROOMS_BACK && this.isIndoors(x, y);
  }

  isUnderground({ x, y }: Point): boolean {
    return y < this.surface.at(x) - ROOF_THICKNESS;
  }

  /** Whether the ground at this height is only the end of a bottomless pit. */
  isAbyss(y: number): boolean {
    return y < this.abyss + 2;
  }

  /** How much the ground rises and falls within `radius` to either side. */
  unevenness(x: number, z: number, radius: number): number {
    const { profile } = this.streetBandAt(z);
    return profile.highestNear(x, radius) - profile.lowestNear(x, radius);
  }

  private streetBandAt(z: number): Band {
    return this.shelves.find(({ back }) => z >= back) ?? this.bandAt(z);
  }
}
