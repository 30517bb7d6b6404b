import { type Mover, moverSpan } from '../../../core/collision/mover.ts';
import { type Box, enclose, grow } from '../../../core/geometry.ts';
import type { Level } from '../../level/level.ts';
import { around, BoxIndex, heightOf, meet, widthOf } from '../boxes.ts';
import { edgeOf, exposedEdges, HAIRLINE, type Side, uncovered } from './outline.ts';

/** What the picture needs to know of a level's shape. Edges are boxes with no thickness. */
export interface Survey {
  solids: BoxIndex;
  edges: Record<Side, BoxIndex>;
  /** The tops of solids that can be stood on: not under spikes, nor under too low a ceiling. */
  ledges: BoxIndex;
  /** Every top that can be landed on, a mover's at both ends of its travel. */
  floors: BoxIndex;
  /** Floors and pieces: what scenery must keep away from. */
  important: BoxIndex;
  oneWays: BoxIndex;
  spikes: BoxIndex<Box & { root: Side }>;
}

/** Further than the widest view can see past a frame that is smaller than it. */
const BEYOND_SIGHT = 4000;
const CHECKPOINT_ROOM = { left: -24, right: 24, bottom: 0, top: 90 };

/** A solid that reaches the frame goes on out of sight, so that its end is never seen. */
function extend(box: Box, frame: Box): Box {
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

export function surveyLevel(level: Level, headroom: number): Survey {
  const solids = new BoxIndex(level.solids.map((box) => extend(box, level.frame)));
  const edgesFacing = (side: Side): BoxIndex => new BoxIndex(exposedEdges(solids, side));
  const edges = {
    top: edgesFacing('top'),
    bottom: edgesFacing('bottom'),
    left: edgesFacing('left'),
    right: edgesFacing('right'),
  };
  const supports = new BoxIndex([...solids.all, ...level.oneWays, ...level.crumbling]);
  const spikes = new BoxIndex(level.spikes.map((box) => ({ ...box, root: rootOf(box, supports) })));
  const ledges = edges.top.all.flatMap((edge) => {
    const above = { ...edge, bottom: edge.top + HAIRLINE, top: edge.top + headroom - HAIRLINE };
    return uncovered(edge, 'top', [...solids.search(above), ...spikes.search({ ...above, top: edge.top + 2 })]);
  });
  const platforms = [...level.oneWays, ...level.crumbling, ...level.movers, ...level.movers.map(farEndOf)];
  const floors = [...ledges, ...platforms.map((box) => edgeOf(box, 'top'))];
  const travels = level.movers.map(moverSpan);
  const checkpoints = level.checkpoints.map((feet) => around(feet, CHECKPOINT_ROOM));
  return {
    solids,
    edges,
    ledges: new BoxIndex(ledges),
    floors: new BoxIndex(floors),
    important: new BoxIndex([...floors, ...travels, ...checkpoints, ...level.spikes, ...level.goals]),
    oneWays: new BoxIndex(level.oneWays),
    spikes,
  };
}
