// A level's pieces as the rules see them: each a box with the name that a designer can find it by.

import Flatbush from 'flatbush';
import type { Box } from '../../../core/geometry.ts';
import type { Piece } from '../../../tiled/classes.ts';
import type { TiledMap } from '../../../tiled/map.ts';
import { SURFACE_KINDS } from '../pieces.ts';
import { draftLevel } from '../read.ts';
import type { Tuning } from '../tuning.ts';

export interface Named extends Box {
  label: string;
}

export interface Fault {
  object: string;
  problem: string;
}

/** Pixels. A gap or an overlap no larger than this is a slip of the hand, not a shape. */
export const SLIP = 6;

export type Survey = ReturnType<typeof survey>;

export function survey(map: TiledMap, tuning: Tuning) {
  const { level, pieces } = draftLevel(map, tuning);
  const named = (list: Piece[]): Named[] => list.map(({ box, label }) => ({ ...box, label }));
  const solids = named([pieces.solid, pieces.cracked, ...SURFACE_KINDS.map((kind) => pieces[kind])].flat());
  const [crumbling, oneWays, spikes] = [pieces.crumbling, pieces.one_way, [...pieces.spikes, ...pieces.lava]].map(
    named,
  );
  return {
    level,
    tuning,
    solids,
    crumbling,
    oneWays,
    spikes,
    movers: level.movers.map((mover, i) => ({ ...mover, label: pieces.mover[i].label })),
    starts: named([...pieces.spawn, ...pieces.checkpoint]),
    goals: named(pieces.goal),
    framed: pieces.frame.length > 0,
    /** What the body cannot pass through. */
    blocksIn: finder([...solids, ...crumbling]),
    /** What can be stood on and stays. */
    groundIn: finder([...solids, ...oneWays]),
    spikesIn: finder(spikes),
  };
}

/** Finds the boxes that reach into an area. Those that only touch it do not. */
function finder(boxes: Named[]): (area: Box) => Named[] {
  if (boxes.length === 0) return () => [];
  const tree = new Flatbush(boxes.length);
  for (const { left, bottom, right, top } of boxes) tree.add(left, bottom, right, top);
  tree.finish();
  return (area) =>
    tree
      .search(area.left, area.bottom, area.right, area.top)
      .sort((one, other) => one - other)
      .map((i) => boxes[i])
      .filter(
        (box) => box.left < area.right && box.right > area.left && box.bottom < area.top && box.top > area.bottom,
      );
}

/** The parts of a box's width, wider than a slip, that no cover lies across. */
export function partsBeside(box: Box, covers: readonly Box[]): Box[] {
  const parts: Box[] = [];
  let { left } = box;
  const end = { left: box.right, right: box.right };
  for (const cover of [...covers.toSorted((one, other) => one.left - other.left), end]) {
    const right = Math.min(cover.left, box.right);
    if (right - left > Math.min(SLIP, (box.right - box.left) / 2)) parts.push({ ...box, left, right });
    left = Math.max(left, cover.right);
  }
  return parts;
}

/** The space over a box, up to a height above its top. */
export const above = ({ left, right, top }: Box, height: number): Box => ({
  left,
  right,
  bottom: top,
  top: top + height,
});

/** A length or a coordinate, for a message. */
export const shown = (pixels: number): number => Math.round(pixels * 10) / 10 + 0;
