// Decides what stands where in a whole level. Nothing is modelled here, so it is quick.
import type { Vector3 } from 'three';
import type { Level } from '../../level/level.ts';
import { isCastle } from '../../level/scenery.ts';
import { INSCRIPTIONS, isKnownText } from '../../level/tales.ts';
import { vec } from '../kit/curves.ts';
import { hash } from '../kit/noise.ts';
import { Random } from '../kit/random.ts';
import { Castle } from './areas/bastion/castle.ts';
import { furnishCastle } from './areas/bastion/furnish.ts';
import { NO_SHRINE } from './cards.ts';
import { placePuddles } from './ground/puddles.ts';
import { type Puddle, Street } from './ground/street.ts';
import { makePiece, type PieceKind } from './pieces/catalogue.ts';
import type { Fitting } from './pieces/piece.ts';
import { clearingsOf } from './planning/clearings.ts';
import { collide, type Placement, repeats } from './planning/placement.ts';
import { KEPT_APART, type Row } from './planning/rows.ts';
import { ANVIL, CRESSET, DIG, FORGE, WRITING } from './props.ts';
import { fitRooms } from './rooms/rooms.ts';
import { fitStructures } from './structures/structures.ts';
import type { Domain, Style } from './styles/style.ts';
import { CASTLE_STYLES, STYLE_BY_NAME } from './styles/styles.ts';
import { VILLAGE } from './styles/village.ts';
import { Zoning } from './styles/zoning.ts';
import { Terrain, WAY } from './terrain/terrain.ts';
import { Caves } from './underground/caves.ts';

const CAMERA_DISTANCE = 8;
/** How far past the sides of the frame the camera sees, for each metre of distance. */
const SPREAD = 0.9;
const SHRINE_Z = -1.55;
const GATE_Z = -4.5;
/** Pits deeper than this are lit, by lanterns this far apart. */
const DARK_PIT = { depth: 2, lanternGap: 7 };

/** Metres. Pieces further apart than this can neither collide nor be noticed as a pair. */
const BLOCK = Math.max(...Object.values(KEPT_APART));

export class Plan {
  readonly terrain: Terrain;
  readonly zoning: Zoning;
  readonly caves: Caves;
  readonly castle: Castle | undefined;
  /** A level that is all under ground has none, and nor has a castle. */
  readonly hasLand: boolean;
  readonly placements: Placement[] = [];
  /** The middles of the gaps that let the sun through behind a fight. */
  readonly clearings: number[];
  readonly puddles: Puddle[];
  readonly street: Street;
  readonly seed: number;
  /** The placements again, by the block that they stand in, so that a long level costs no more for each metre. */
  private readonly blocks = new Map<number, Placement[]>();

  constructor(readonly level: Level) {
    this.terrain = new Terrain(level);
    this.castle = isCastle(level.scenery) ? new Castle(level, this.terrain) : undefined;
    this.zoning = new Zoning(level.scenery, this.castle ? CASTLE_STYLES : STYLE_BY_NAME, VILLAGE);
    this.seed = [...level.name].reduce((seed, letter) => Math.floor(hash(seed, letter.charCodeAt(0)) * 1e6), 0);
    this.caves = new Caves(level, this.terrain, this.seed);
    this.clearings = clearingsOf(level, this.terrain);
    this.hasLand = !this.caves.isDeep && !this.castle;
    const structures = this.castle ? [] : fitStructures(this.terrain, this.zoning);
    this.placeFittings([...structures, ...fitRooms(level.scenery, this.terrain, this.zoning)]);
    this.placeDesigned();
    if (this.castle) this.placeFittings(furnishCastle(this.castle, this.placements));
    if (this.hasLand) {
      this.placeGates();
      this.lightPits();
    }
    this.placeStyled();
    this.puddles = placePuddles(this.terrain, level.frame, this.clearings, new Random(this.seed - 1)).filter(
      ({ x, y }) => this.zoning.at(x, y).puddles,
    );
    this.street = new Street(this.puddles, this.clearings);
  }

  domainOf(style: Style): Domain {
    const { level, terrain, zoning, clearings } = this;
    return { level, terrain, clearings, holds: (x, y) => zoning.at(x, y) === style };
  }

  /** A piece on the way stands at the height given, which may be on a deck. Any other is set on the ground. */
  private site(
    kind: PieceKind,
    seed: number,
    { x, y, z }: Pick<Vector3, 'x' | 'y' | 'z'>,
    shrine = NO_SHRINE,
  ): Placement {
    const piece = makePiece(kind, seed);
    const onWay = piece.aloft || this.castle || (z > WAY.back && z < WAY.front);
    return {
      kind,
      piece,
      foot: vec(x, onWay ? y : this.terrain.streetAt(x, z), z),
      seed,
      shrine,
    };
  }

  private place(placement: Placement): void {
    const block = Math.floor(placement.foot.x / BLOCK);
    this.placements.push(placement);
    this.blocks.set(block, [...(this.blocks.get(block) ?? []), placement]);
  }

  private hasNeighbour({ foot }: Placement, test: (other: Placement) => boolean): boolean {
    return [-1, 0, 1].some((side) => this.blocks.get(Math.floor(foot.x / BLOCK) + side)?.some(test));
  }

  private placeFittings(fittings: readonly Fitting[]): void {
    for (const [seed, fitting] of fittings.entries()) {
      this.place({ ...fitting, kind: 'fitting', seed, shrine: NO_SHRINE });
    }
  }

  private placeDesigned(): void {
    const { level } = this;
    for (const { kind, seed, ...place } of level.scenery.setPieces) {
      if (kind === 'clearing') continue;
      const placement = this.site(kind, seed, place);
      if (!placement.piece.aloft) placement.foot.y = this.caves.floorUnder(place) ?? placement.foot.y;
      this.place(placement);
    }
    for (const [i, place] of level.wayshrines.entries())
      this.place(this.site('wayshrine', i, { ...place, z: SHRINE_Z }, i));
    for (const [i, { x, y }] of level.cressets.entries())
      this.place(this.site('cresset', i, vec(x, y, CRESSET.z), level.wayshrines.length + i));
    for (const { x, y, facing } of level.smiths) {
      this.place(this.site('anvil', 0, vec(x + facing * ANVIL.x, y, ANVIL.z)));
      this.place(this.site('forge', 0, vec(x + facing * FORGE.x, y, FORGE.z)));
    }
    for (const { x, y, facing } of level.people)
      this.place(this.site('openGrave', 0, vec(x + facing * DIG.x, y, DIG.z)));
    for (const [i, { x, y, text }] of level.inscriptions.entries())
      this.place(this.site(isKnownText(text) ? INSCRIPTIONS[text] : 'noticeboard', i, vec(x, y, WRITING.z)));
  }

  /** A gate behind each goal, unless the designer has seen to it. */
  private placeGates(): void {
    for (const { left, right, bottom } of this.level.goals) {
      const gate = this.site(this.zoning.at(left, bottom).gate, 0, vec((left + right) / 2, 0, GATE_Z));
      if (!this.hasNeighbour(gate, (other) => repeats(gate, other))) this.place(gate);
    }
  }

  /** The sun never reaches the floor of a deep pit. A tunnel is left dark, for the designer to light. */
  private lightPits(): void {
    const { level, terrain } = this;
    const isDeep = (x: number) => terrain.yard.profile.at(x) - terrain.heightAt(x, 0) > DARK_PIT.depth;
    for (let x = level.frame.left; x < level.frame.right; x += 0.5) {
      const y = terrain.heightAt(x, 0);
      if (!isDeep(x) || terrain.isAbyss(y) || terrain.isUnderground({ x, y }) || terrain.unevenness(x, 0, 0.8) > 0.5)
        continue;
      if (this.caves.liningAt(x, y)) continue;
      this.place(this.site(this.zoning.at(x, y).lamp, 1, vec(x, y, WAY.back + 0.5)));
      x += DARK_PIT.lanternGap;
    }
  }

  private placeStyled(): void {
    const { styles } = this.zoning;
    for (const { kind, seed, place } of styles.flatMap((style) => style.furnish?.(this.domainOf(style)) ?? [])) {
      const placement = this.site(kind, seed, place);
      if (!this.hasNeighbour(placement, (other) => repeats(placement, other))) this.place(placement);
    }
    for (const style of styles) {
      for (const [i, row] of style.rows.entries()) this.fill(style, row, new Random(this.seed + i));
    }
  }

  private fill(style: Style, { kinds, depths, gaps, clearance, unevenness }: Row, random: Random): void {
    const { level, terrain, clearings } = this;
    const margin = (CAMERA_DISTANCE - depths[0]) * SPREAD;
    const gap = Math.min(...gaps, 2);
    let last: PieceKind | undefined;
    for (let x = level.frame.left - margin; x < level.frame.right + margin; ) {
      if (this.zoning.at(x, terrain.yard.profile.at(x)) !== style) {
        x += 1;
        continue;
      }
      const kind = random.pick(kinds.filter((other) => other !== last)) ?? kinds[0];
      const placement = this.site(kind, random.below(1e6), vec(x, 0, random.range(...depths)));
      const { foot, piece } = placement;
      const half = piece.width / 2;
      foot.x += half;
      foot.y = terrain.streetAt(foot.x, foot.z);
      const fits =
        terrain.unevenness(foot.x, foot.z, half + 0.3) <= unevenness &&
        !terrain.isAbyss(foot.y) &&
        [-half, half].every((aside) => !this.caves.liningAt(foot.x + aside, foot.y)) &&
        clearings.every((middle) => Math.abs(middle - foot.x) > clearance + half) &&
        !this.hasNeighbour(placement, (other) => collide(placement, other, gap) || repeats(placement, other));
      if (fits) {
        this.place(placement);
        last = kind;
      }
      x += fits ? piece.width + random.pick(gaps) : 0.5;
    }
  }
}
