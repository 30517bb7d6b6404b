// The wood's ladders, hoists, gates and screens: vine, rope and stake.
import type { Vector3 } from 'three';
import type { Mover } from '../../../../../core/collision/mover.ts';
import type { Box } from '../../../../../core/geometry.ts';
import type { Shortcut } from '../../../../level/level.ts';
import type { MeshBuilder } from '../../../kit/builder.ts';
import { mix, spline, vec } from '../../../kit/curves.ts';
import { vary } from '../../../kit/material.ts';
import { rod, tube } from '../../../kit/tubes.ts';
import { winch } from '../../fixtures/portcullis.ts';
import { LADDER_Z, rungs } from '../../fixtures/scaffolding.ts';
import { PLANK } from '../../materials.ts';
import { leafCard } from '../../parts/foliage.ts';
import { SIDES, spaced, wheel } from '../../parts/joinery.ts';
import { GRATE, riseOf } from '../../props.ts';
import type { Cladding, Fixtures } from '../../styles/style.ts';
import { cane, vine } from './growth.ts';
import { heap, sling } from './leafage.ts';
import { BRAMBLE, CROWNS, HEMP, IVY, MOSSY_BARK, ROOT, WARM_BARK, WORN_WOOD } from './materials.ts';
import { slats } from './walkways.ts';

/** Of the pulley that a platform hangs from, over its deck. */
const PULLEY = { y: 2.7, z: -0.75 };

/** Pale pegs between two twisted vines. */
function vineLadder(builder: MeshBuilder, box: Box): void {
  const { random } = builder;
  const [foot, head] = [box.bottom - 0.1, box.top + 1.4];
  rungs(builder, box, WORN_WOOD);
  for (const side of SIDES) {
    const x = (box.left + box.right) / 2 + side * 0.32;
    for (const phase of [0, Math.PI]) {
      const strand = (t: number) => {
        const y = mix(foot, head, t);
        return vec(x + Math.sin(y * 4 + phase) * 0.045, y, LADDER_Z + Math.cos(y * 4 + phase) * 0.045);
      };
      tube(builder, strand, phase ? MOSSY_BARK : HEMP, {
        radius: 0.04,
        segments: Math.ceil((head - foot) * 3),
        sides: 4,
      });
    }
    for (const y of spaced(foot + 0.5, head, 0.55)) {
      const reach = vec(side * random.range(0.15, 0.45), random.range(-0.4, 0.1));
      leafCard(builder, CROWNS[1], { cutout: 'spray', root: vec(x, y, LADDER_Z - 0.05), reach, width: 0.4 });
    }
    sling(builder, vec(x, head, LADDER_Z), side * 0.3);
  }
}

const pulleyOf = ({ left, right, top }: Mover): Vector3 => vec((left + right) / 2, top + PULLEY.y, PULLEY.z);

function cradle(builder: MeshBuilder, mover: Mover): void {
  const { left, right, bottom, top } = mover;
  const pulley = pulleyOf(mover);
  const radius = mover.oneWay ? 0.09 : Math.max(0.09, (top - bottom - 0.08) / 2);
  slats(builder, mover);
  for (const z of [0.3, -0.5])
    rod(builder, vec(left, top - 0.08 - radius, z), vec(right, top - 0.08 - radius, z), WARM_BARK, {
      radius,
      sides: 7,
    });
  for (const x of [left + 0.1, right - 0.1])
    for (const z of [-0.3, -0.6]) rod(builder, vec(x, top - 0.1, z), pulley, HEMP, { radius: 0.025 });
  builder.at({ position: pulley }, () => wheel(builder, PLANK, 0.26, 6));
}

/** The two ropes that a cradle runs on show its whole journey. */
function ropeway(builder: MeshBuilder, _: unknown, mover: Mover): void {
  const { dx, dy } = mover;
  const heading = (dx || dy ? vec(dx, dy) : vec(0, 1)).normalize();
  const across = vec(-heading.y, heading.x).multiplyScalar(0.28);
  const start = pulleyOf(mover).addScaledVector(heading, -0.9);
  const end = pulleyOf(mover).add(vec(dx, dy)).addScaledVector(heading, 0.9);
  for (const side of SIDES) {
    const [from, to] = [start, end].map((hub) => hub.clone().addScaledVector(across, side));
    rod(builder, from, to, HEMP, { radius: 0.028 });
  }
  for (const position of [start, end]) {
    builder.at({ position }, () => wheel(builder, PLANK, 0.3, 8));
    sling(builder, position, position.x > Math.min(start.x, end.x) ? 1 : -1);
  }
}

/** Stakes, points down, that have taken root in each other. */
function palisade(builder: MeshBuilder, { left, right, bottom, top }: Shortcut): void {
  const { random } = builder;
  const { front, back } = GRATE;
  const sides = spaced(front - 0.25, back, 0.3).flatMap((z) => [vec(left + 0.08, 0, z), vec(right - 0.08, 0, z)]);
  for (const { x, z } of [
    ...spaced(left + 0.08, right - 0.08, 0.22).map((across) => vec(across, 0, front)),
    ...sides,
  ]) {
    const shoulder = vec(x, bottom + 0.4, z);
    rod(builder, shoulder, vec(x + random.jitter(0.04), top, z), vary(WARM_BARK, random), { radius: 0.09, sides: 5 });
    rod(builder, shoulder, vec(x, bottom, z), WORN_WOOD, { radius: [0.09, 0.005], sides: 5 });
  }
  for (const y of spaced(bottom + 0.7, top - 0.3, 0.9)) {
    const corners = [
      vec(left - 0.04, y, back),
      vec(left - 0.04, y, front + 0.1),
      vec(right + 0.04, y, front + 0.1),
      vec(right + 0.04, y, back),
    ];
    for (let i = 1; i < corners.length; i++) rod(builder, corners[i - 1], corners[i], HEMP, { radius: 0.05 });
    const root = vec(random.range(left, right), y - 0.3, front + 0.14);
    leafCard(builder, BRAMBLE, { cutout: 'bramble', root, reach: vec(random.jitter(0.3), 0.8), width: 0.8 });
  }
}

/** A tree that leans out from behind the way, to hold the palisade. */
function gateTree(builder: MeshBuilder, gate: Shortcut): void {
  const { left, right, bottom, top } = gate;
  const x = (left + right) / 2;
  const z = GRATE.back - 0.5;
  const head = vec(x, top + riseOf(gate) + 0.5, -0.6);
  const stem = spline([
    vec(x, bottom - 0.8, z),
    vec(x + 0.15, (bottom + top) / 2, z),
    vec(x - 0.1, top + 0.8, z),
    head,
  ]);
  tube(builder, stem, WARM_BARK, { radius: [0.85, 0.5, 0.45, 0.3], segments: 10, sides: 9 });
  heap(builder, vec(0, 0.4, -1).add(head), CROWNS[0], { radius: 1.6, sprays: 26 });
  for (const side of SIDES) {
    const jamb = x + side * ((right - left) / 2 + 0.14);
    rod(builder, vec(x, top - 0.3, z), vec(jamb, top + 0.1, GRATE.front + 0.3), WARM_BARK, {
      radius: [0.22, 0.12],
      sides: 6,
    });
    cane(builder, vec(x, bottom, z + 0.4), vec(x + side * 1.7, bottom - 0.1, z), 1.5);
  }
  winch(builder, gate);
}

const ivyCurtain: Cladding = (builder, { left, right, bottom, top }) => {
  const { random } = builder;
  for (const x of spaced(left, right, 0.27)) {
    for (const y of spaced(bottom + 0.45, top + 0.1, 0.27)) {
      const root = vec(x + random.jitter(0.12), y + random.jitter(0.12), random.range(0.1, 0.22));
      const leaves = random.chance(0.3) ? CROWNS[0] : IVY;
      leafCard(builder, leaves, { cutout: 'spray', root, reach: vec(random.jitter(0.3), -0.62, 0.04), width: 0.62 });
    }
    if (random.chance(0.3)) vine(builder, vec(x, top, 0.2), top - bottom);
  }
  for (const x of spaced(left, right, 0.6))
    rod(builder, vec(x, top, 0.04), vec(x + random.jitter(0.3), bottom, 0.04), ROOT, { radius: 0.06 });
};

export const RIGGING: Fixtures = {
  ladder: vineLadder,
  hoistPlatform: cradle,
  hoistRails: ropeway,
  grate: palisade,
  gateFrame: gateTree,
  screen: ivyCurtain,
};
