import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../kit/builder.ts';
import { vec } from '../../kit/curves.ts';
import { rod } from '../../kit/tubes.ts';
import type { LightMount } from '../cards.ts';
import { HEARTH, IRON } from '../materials.ts';
import { around } from './joinery.ts';

export function hangLantern(builder: MeshBuilder, hook: Vector3, flame: Vector3): void {
  rod(builder, hook, flame, IRON, { radius: 0.012 });
  builder.at({ position: flame }, () => {
    rod(builder, vec(0, -0.14), vec(0, 0.13), HEARTH, { radius: [0.07, 0.1], sides: 6 });
    rod(builder, vec(0, 0.12), vec(0, 0.27), IRON, { radius: [0.16, 0.02], sides: 6 });
    rod(builder, vec(0, -0.2), vec(0, -0.13), IRON, { radius: [0.02, 0.11], sides: 6 });
    for (const angle of around(5)) {
      builder.at({ rotation: [0, angle] }, () =>
        rod(builder, vec(0.085, -0.14), vec(0.12, 0.13), IRON, { radius: 0.011, sides: 3 }),
      );
    }
  });
}

export function kindleLantern(mount: LightMount, flame: Vector3): void {
  mount.lamp(vec(0, 0, 0.25).add(flame), 3, 0.0025);
  mount.sprite('glow', vec(0, 0, 0.15).add(flame), 0.15, 0.24);
}
