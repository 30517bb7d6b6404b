// The Pale Court's halls.
import type { MeshBuilder } from '../../../kit/builder.ts';
import { TAU, vec } from '../../../kit/curves.ts';
import { polygon } from '../../../kit/surfaces.ts';
import { rod, tube } from '../../../kit/tubes.ts';
import { archRing, column, haunch, outlineOf, piercedWall, tracery } from '../../parts/gothic.ts';
import { around, hoop, neighbours, onDial, SIDES } from '../../parts/joinery.ts';
import { masonry } from '../../parts/masonry.ts';
import type { Bay, Room } from '../../rooms/room.ts';
import { kingsBanner } from './banner.ts';
import { archUnder, wallOf } from './bays.ts';
import { hoar, icicles } from './frost.ts';
import { cable } from './ironwork.ts';
import { CHEQUERS, DARK_ASHLAR, FROST, GILT, ICE, RIMED_STONE, VIOLET_CLOTH } from './materials.ts';
import { SCENES } from './scenes.ts';

/** Metres from the back wall. */
const ARCADE_Z = 2.2;

function chandelier(builder: MeshBuilder, y: number, ceiling: number): void {
  cable(builder, vec(0, y + 0.8), vec(0, ceiling), 0.22);
  tube(builder, hoop(y, 0.6), GILT, { radius: 0.035, segments: 10, sides: 3 });
  for (const [from, to] of neighbours([...around(8), TAU].map((angle) => hoop(y, 0.6)(angle / TAU)))) {
    rod(builder, from, vec(0, y + 0.8), GILT, { radius: 0.012, sides: 3 });
    rod(builder, from, vec(0, 0.25).add(from), ICE, { radius: 0.025 });
    icicles(builder, from, to, 0.8);
  }
}

function arcade(builder: MeshBuilder, { width, height, index, count }: Bay): void {
  const arch = archUnder(Math.min(height, 6.2) - 0.1, width / 2, 2.2);
  for (const side of SIDES) {
    const foot = vec((side * width) / 2);
    if (side < 0 || index === count - 1) {
      column(builder, foot, FROST, { height: arch.spring, radius: 0.15 });
      rod(builder, vec(foot.x, arch.spring), vec(foot.x, height), FROST, { radius: 0.1 });
      hoar(builder, foot, 0.7);
    }
    for (const [from, to] of neighbours(haunch(arch, side))) icicles(builder, from, to, 0.95);
    const eye = vec(side * (width / 2 - 0.5), arch.spring + width * 0.72);
    tube(builder, (t) => onDial(t * TAU, 0.36).add(eye), FROST, { radius: 0.05, segments: 10, sides: 3 });
  }
  archRing(builder, { ...arch, sill: arch.spring }, FROST, [0.17, 0.3]);
}

const hasWindow = ({ index, seed, buried }: Bay): boolean => !buried && (index + seed) % 2 === 0;
const chandelierHeight = ({ height }: Bay): number => Math.min(height - 1, 4.4);

export const HALL: Room = {
  bayWidth: 3.7,
  depth: 4.8,
  floor: CHEQUERS[0],
  lining: RIMED_STONE,
  model(builder, bay) {
    const { width, height, index, seed } = bay;
    const wall = { ...wallOf(bay, 0, height), material: DARK_ASHLAR };
    const lancet = archUnder(Math.min(height, 6.4) - 0.3, width * 0.36, 0.6);
    archRing(builder, lancet, RIMED_STONE, [0.2, 0.4]);
    if (hasWindow(bay)) {
      piercedWall(builder, wall, lancet);
      tracery(builder, lancet, RIMED_STONE);
    } else {
      masonry(builder, wall);
      polygon(
        builder,
        outlineOf(lancet).map((corner) => corner.setZ(0.11)),
        { ...VIOLET_CLOTH, thin: 0 },
      );
      kingsBanner(builder, vec(-0.1, lancet.spring + 0.9, 0.3), 1.2, 2.7);
    }
    builder.at({ position: vec(0, 0, ARCADE_Z) }, () => arcade(builder, bay));
    builder.detail(() => {
      SCENES[(index + seed) % SCENES.length](builder);
      if (hasWindow(bay) && height > 5)
        builder.at({ position: vec(0, 0, ARCADE_Z + 0.6) }, () => chandelier(builder, chandelierHeight(bay), height));
    });
  },
  light(mount, bay) {
    if (!hasWindow(bay) || bay.height <= 5) return;
    const hub = mount.from(vec(0, 0, ARCADE_Z + 0.6));
    const y = chandelierHeight(bay);
    hub.lamp(vec(0, y - 0.6, 0.3), 2, 0.001, 'cold');
    for (const angle of around(8)) hub.sprite('glow', hoop(y + 0.3, 0.6)(angle / TAU), 0.09, 0.16, 'cold');
  },
};
