import { mix, smooth } from '../../../../art/kit/curves.ts';
import type { Clip, Clips, Keys } from '../../motion/clip.ts';
import { footwork, layer, standing } from './poses.ts';
import type { Trunk } from './style.ts';

interface Heavy {
  /** From the guard to `coiled`, with 1 as the moment at which the swing would begin. */
  windUp: Keys;
  /** The share of the whole wind-up that is over by then, which the rules set by the charged blow's length. */
  swingsAt: number;
  /** All but the feet: where a charge is entered, and what it draws back to. */
  coiled: Trunk;
  gathered: Trunk;
  /** From contact on, in phase time. */
  blow: Keys;
  /** Laid over `blow` when it is charged. */
  greater: Keys;
  /** Metres, as in the rules. */
  travel: { heavy: number; charged: number };
  /** Whether the charged blow meets the ground. */
  quake?: boolean;
}

/** Shakes in a charge, and their degrees at its end. */
const TREMOR = { shakes: 20, lean: 2.2 };

/** The trunk shakes harder and harder, and the weapon with it. */
function tremble({ chest: from }: Trunk, { chest: to }: Trunk): Keys {
  const keys: Keys = {};
  for (let i = 1; i < TREMOR.shakes; i++) {
    const t = i / TREMOR.shakes;
    const drawn = smooth(0, 0.7, t);
    const shake = (i % 2 ? 1 : -1) * TREMOR.lean * t;
    keys[t] = { chest: [mix(from[0], to[0], drawn) + shake, mix(from[1], to[1], drawn) - shake] };
  }
  return keys;
}

/** A heavy blow, the charge that may hold it back, and the charged blow. Each begins in the pose that the last left. */
export function heavies({ windUp, swingsAt, coiled, gathered, blow, greater, travel, quake }: Heavy): Clips {
  const timed = Object.fromEntries(Object.entries(windUp).map(([time, key]) => [Number(time) * swingsAt, key]));
  const swing = (keys: Keys, from: number): Clip => ({ trail: [from, 2], keys });
  return {
    heavy: swing(
      layer(footwork(travel.heavy, { leaves: swingsAt, early: 0.25 }), timed, { [swingsAt]: coiled }, blow),
      mix(swingsAt, 1, 0.4),
    ),
    charge: {
      blend: 4,
      keys: layer<number>({ 0: { ...standing(), ...coiled }, 0.7: gathered, 1: gathered }, tremble(coiled, gathered)),
    },
    charged: {
      ...swing(layer(footwork(travel.charged, { leaves: 0, early: 0.62 }), { 0: gathered }, blow, greater), 0.35),
      quake,
    },
  };
}
