import { mix, vec } from '../../../../kit/curves.ts';
import { noise } from '../../../../kit/noise.ts';
import { grid } from '../../../../kit/surfaces.ts';
import { tube } from '../../../../kit/tubes.ts';
import { onDial, spread } from '../../../parts/joinery.ts';
import type { PieceMaker } from '../../../pieces/piece.ts';
import { boulder, shard, spoil } from '../../../underground/mine/crags.ts';
import { ingotStack, ladle } from './ironwork.ts';
import { cog } from './machines.ts';
import { CINDER, MOLTEN, RED_HOT, SLAG } from './materials.ts';

/** A cone of clinker, down which the last tipping still runs. */
export const slag: PieceMaker = (random) => {
  const radius = random.range(2, 3.3);
  const height = radius * random.range(0.6, 0.8);
  const seed = random.below(999);
  const flank = (u: number, v: number) => {
    const { x, y: z } = onDial(mix(-Math.PI, Math.PI, u), radius * mix(1.3, 0.04, v));
    const lumps = (noise(x * 1.3, z * 1.3, seed) - 0.5) * 0.5;
    return vec(x, mix(-0.6, height, v ** 1.15) + lumps, z * 0.6);
  };
  return {
    width: radius * 2,
    covers: [-radius * 0.6, radius * 0.6],
    glows: [{ kind: 'ember', place: flank(0.5, 0.6).add(vec(0, 0.4, 0.5)), power: 2 }],
    model(builder, { near }) {
      const { random } = builder;
      grid(builder, flank, CINDER, { columns: 16, rows: 6 });
      builder.detail(() => {
        for (const u of [0.42, 0.52, 0.58]) {
          const reach = random.range(0.4, 0.8);
          const run = (t: number) =>
            flank(u + (noise(t * 6, u * 99, seed) - 0.5) * 0.07, 1 - t * reach).add(vec(0, 0.04, 0.04));
          tube(builder, run, u > 0.55 ? RED_HOT : MOLTEN, { radius: [0.09, 0.05, 0.07, 0.01], segments: 10, sides: 3 });
        }
        for (let i = 0; i < radius * (near ? 26 : 6); i++) {
          const place = flank(random.range(0.22, 0.78), random.range(0.15, 0.95));
          const size = random.range(0.12, 0.34);
          if (i % 5 === 0) shard(builder, place, vec(0, 0.14, 0.05).add(place), 0.1, RED_HOT);
          else boulder(builder, place.setY(place.y - 0.08), vec(size, size * 1.2, size), SLAG);
        }
      });
    },
  };
};

export const ingots: PieceMaker = () => ({
  width: 2.4,
  covers: [-0.4, 0.4],
  model(builder, { ground }) {
    const { random } = builder;
    for (const x of spread(-0.9, 0.9, random.pick([2, 3]))) {
      const z = random.jitter(0.3);
      ingotStack(builder, vec(x, ground(x, z) - 0.02, z), random.pick([2, 4, 5, 7]));
    }
  },
});

/** A cog or a ladle, thrown out on the clinker. It suits the foreground. */
export const scrap: PieceMaker = () => ({
  width: 2,
  model(builder) {
    const { random } = builder;
    spoil(builder, vec(random.jitter(0.5)), vec(0.9, 0.35, 0.4), SLAG);
    const position = vec(random.jitter(0.5), 0.15);
    if (random.chance(0.6)) builder.at({ position, rotation: [-0.4, random.jitter(0.5)] }, () => cog(builder, 0.5));
    else builder.at({ position: position.setY(0.3), rotation: [0.3, 0, 1.2], scale: 0.7 }, () => ladle(builder, false));
  },
});
