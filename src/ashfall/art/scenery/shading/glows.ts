// Only a few lamps light a frame, so the rest of the light under ground and about furnaces is baked into the vertices.
import { Box3, Color, type Vector3 } from 'three';
import { mix, saturate, vec } from '../../kit/curves.ts';
import type { MeshData } from '../../kit/mesh-data.ts';

/** Light that is baked into the stone around it. */
export interface Glow {
  /** A `flame` is a lamp or a candle, `ember` is ore or hot metal, and `day` is where a beam from above lands. */
  kind: 'flame' | 'ember' | 'day';
  place: Vector3;
  power: number;
}

const HUES: Record<Glow['kind'], Color> = {
  flame: new Color(1.5, 0.72, 0.26),
  ember: new Color(1.75, 0.56, 0.16),
  day: new Color(0.62, 1.15, 1.25),
};
/** Metres. */
const GLOW_REACH = 4;
/** The share of a light that reaches what faces away from it. */
const BOUNCE = 0.15;
/** Whatever glows more than this keeps its own colour. */
const SELF_LIT = 0.2;

const toLight = vec();
const point = vec();
const facing = vec();
const sum = new Color();
const share = new Color();

/** A vertex gives off its tint times its glow, so the tint takes on the colour of the light. */
export function bakeGlows({ position, normal, tint, extra }: MeshData, glows: readonly Glow[]): void {
  const reached = new Box3().setFromArray(position).expandByScalar(GLOW_REACH);
  const near = glows.filter(({ place }) => reached.containsPoint(place));
  if (near.length === 0) return;
  for (let i = 0; i < position.length; i += 3) {
    if (extra[i + 1] > SELF_LIT) continue;
    point.fromArray(position, i);
    sum.setScalar(0);
    let total = 0;
    for (const { kind, place, power } of near) {
      const squared = toLight.subVectors(place, point).lengthSq();
      if (squared > GLOW_REACH ** 2) continue;
      const incidence = saturate(toLight.normalize().dot(facing.fromArray(normal, i)));
      const light = (power * mix(BOUNCE, 1, incidence) * (1 - squared / GLOW_REACH ** 2) ** 2) / (squared + 1);
      sum.add(share.copy(HUES[kind]).multiplyScalar(light));
      total += light;
    }
    if (total < 0.01) continue;
    const lit = total * mix(0.3, 1, extra[i]);
    const stain = saturate(lit * 4);
    tint[i] *= mix(1, sum.r / total, stain);
    tint[i + 1] *= mix(1, sum.g / total, stain);
    tint[i + 2] *= mix(1, sum.b / total, stain);
    extra[i + 1] += lit;
  }
}
