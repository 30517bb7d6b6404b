import type { Vector3 } from 'three';
import type { Scenery } from '../../level/scenery.ts';
import { type Lighting, WATER_COUNT } from './lighting.ts';

/** Metres to either side of the eye, and below it, within which a surface can be seen. */
const IN_SIGHT = { across: 22, below: 12 };

/** Tells the shaders of the water in sight. From under its surface, none is. */
export function showWaters(lighting: Lighting, all: Scenery['waters'], eye: Vector3): void {
  const { waters, flows, waterCount, meres, mereCount } = lighting;
  waterCount.value = 0;
  mereCount.value = 0;
  for (const { left, right, bottom, top, flow, rot } of all) {
    const count = rot ? mereCount : waterCount;
    const beside = Math.max(left - eye.x, eye.x - right);
    const hidden = beside > IN_SIGHT.across || top >= eye.y || top < eye.y - IN_SIGHT.below;
    if (hidden || count.value === WATER_COUNT) continue;
    if (!rot) flows[count.value].value = flow;
    (rot ? meres : waters)[count.value++].set(left, right, bottom, top);
  }
}
