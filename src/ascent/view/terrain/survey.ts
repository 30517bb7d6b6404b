import { type Mover, moverSpan } from '../../../core/collision/mover.ts';
import { type Box, enclose, grow, type Point } from '../../../core/geometry.ts';
import type { Level } from '../../level/level.ts';
import { around, BoxIndex, heightOf, meet, widthOf } from '../boxes.ts';
import { Rooms } from '../interior/rooms.ts';
import { edgeOf, exposedEdges, HAIRLINE, type Side, uncovered } from './outline.ts';

export interface Floor extends Box {
  oneWay?: boolean;
  /** The index of the cracked block whose top it is. */
  cracked?: number;
}

/** What the picture needs to know of a level's shape. Edges are boxes with no thickness. */
export interface Survey {
  solids: BoxIndex;
  edges: Record<Side, BoxIndex>;
  /** The tops of solids that can be stood on: not under a piece, nor under too low a ceiling. */
  ledges: BoxIndex;
  /** Every top that can be landed on, a mover's at both ends of its travel. */
  floors: BoxIndex<Floor>;
  /** Floors and pieces: what scenery must keep away from. */
  important: BoxIndex;
  rooms: Rooms;
  oneWays: BoxIndex;
  spikes: BoxIndex<Box & { root: Side }>;
}

/** Further than the widest view can see past a frame that is smaller than it. */
const BEYOND_SIGHT = 4000;
const NO_SIZE = { left: 0, right: 0, bottom: 0, top: 0 };
const TOKEN_ROOM = 24;
const CHECKPOINT_ROOM = { left: -24, right: 24, bottom: 0, top: 90 };

/** A solid that reaches the frame goes on out of sight, so that its end is never seen. */
export function extend(box: Box, frame: Box): Box {
  if (!meet(box, frame)) return box;
  const inner = grow(frame, -HAIRLINE);
  const outer = enclose([box, grow(frame, BEYOND_SIGHT)]);
  return {
    left: box.left < inner.left ? outer.left : box.left,
    right: box.right > inner.right ? outer.right : box.right,
    bottom: box.bottom < inner.bottom ? outer.bottom : box.bottom,
    top: box.top > inner.top ? outer.top : box.top,
  };
}

const lengthOf = (edge: Box): number => widthOf(edge) + heightOf(edge);

/** The side that spikes grow from: the one most held by something, a long side before a short one. */
function rootOf(spikes: Box, supports: BoxIndex): Side {
  const longest = Math.max(widthOf(spikes), heightOf(spikes));
  const hold = (side: Side): number => {
    const length = lengthOf(edgeOf(spikes, side));
    const loose = uncovered(spikes, side, supports.search(edgeOf(spikes, side, 1)));
    const held = 1 - loose.reduce((sum, edge) => sum + lengthOf(edge), 0) / length;
    return (held + 0.01) * (length > longest * 0.75 ? 1 : 0.4);
  };
  const sides: Side[] = ['bottom', 'top', 'left', 'right'];
  return sides.reduce((best, side) => (hold(side) > hold(best) ? side : best));
}

const farEndOf = (mover: Mover): Box => around({ x: mover.dx, y: mover.dy }, mover);

/** Where every piece can be, with a little room. */
function placesOfPieces(level: Level): Box[] {
  const room = (place: Point, reach: number): Box => grow(around(place, NO_SIZE), reach);
  const tokens = [
    ...level.refills,
    ...level.anchors,
    ...level.pickups,
    ...(level.collectible ? [level.collectible] : []),
  ];
  return [
    ...[level.surfaces, level.cracked, level.pads, level.spikes, level.lava, level.goals].flat(),
    ...level.movers.map(moverSpan),
    ...level.checkpoints.map((feet) => around(feet, CHECKPOINT_ROOM)),
    ...tokens.map((token) => room(token, TOKEN_ROOM)),
    ...level.blades.map((blade) => moverSpan({ ...blade, ...room(blade, blade.radius) })),
    ...level.pendulums.map((pivot) => ({ ...room(pivot, pivot.length + pivot.radius), top: pivot.y })),
  ];
}

function floorsOf(level: Level, ledges: Box[], openTops: (box: Box) => Box[]): Floor[] {
  const platforms = [...level.crumbling, ...level.pads, ...level.movers, ...level.movers.map(farEndOf)];
  return [
    ...ledges,
    ...level.surfaces.flatMap(openTops),
    ...platforms.map((box) => edgeOf(box, 'top')),
    ...level.oneWays.map((box) => ({ ...edgeOf(box, 'top'), oneWay: true })),
    ...level.cracked.map((box, cracked) => ({ ...edgeOf(box, 'top'), cracked })),
  ];
}

export function surveyLevel(level: Level, headroom: number): Survey {
  const solids = new BoxIndex(level.solids.map((box) => extend(box, level.frame)));
  // A cracked block is left out: it hides the edges beside it only until it breaks.
  const lasting = new BoxIndex([...solids.all, ...level.surfaces]);
  const edgesFacing = (side: Side): BoxIndex => new BoxIndex(exposedEdges(solids, lasting, side));
  const edges = {
    top: edgesFacing('top'),
    bottom: edgesFacing('bottom'),
    left: edgesFacing('left'),
    right: edgesFacing('right'),
  };
  const supports = new BoxIndex([...lasting.all, ...level.cracked, ...level.oneWays, ...level.crumbling]);
  const spikes = new BoxIndex(level.spikes.map((box) => ({ ...box, root: rootOf(box, supports) })));
  const ceilings = new BoxIndex([...lasting.all, ...level.lava]);
  const hazards = new BoxIndex([...level.spikes, ...level.lava]);
  const openTops = (box: Box): Box[] => {
    const above = { ...box, bottom: box.top + HAIRLINE, top: box.top + headroom - HAIRLINE };
    return uncovered(box, 'top', [...ceilings.search(above), ...hazards.search({ ...above, top: box.top + 2 })]);
  };
  const coverings = new BoxIndex([...level.surfaces, ...level.cracked, ...level.pads, ...level.lava]);
  const open = edges.top.all.flatMap(openTops);
  const ledges = open.flatMap((edge) => uncovered(edge, 'top', coverings.search({ ...edge, top: edge.top + 2 })));
  const floors = floorsOf(level, open, openTops);
  return {
    solids,
    edges,
    ledges: new BoxIndex(ledges),
    floors: new BoxIndex(floors),
    important: new BoxIndex([...floors, ...placesOfPieces(level)]),
    rooms: new Rooms(lasting),
    oneWays: new BoxIndex(level.oneWays),
    spikes,
  };
}
