// What a map can place under ground.
import { vec } from '../../kit/curves.ts';
import { spread } from '../parts/joinery.ts';
import type { PieceMaker } from '../pieces/piece.ts';
import { boneHeap } from './crypt/bones.ts';
import * as monuments from './crypt/monuments.ts';
import { spoil } from './mine/crags.ts';
import { stores, windlass } from './mine/gear.ts';
import * as ore from './mine/ore.ts';

/** The mother lode: a boss of rock that has split, and grown crystals as tall as a man. */
export const vein: PieceMaker = (random) => {
  const cracks = spread(-2.4, 2.4, 4).map((x, i) =>
    ore.fissure(vec(x * 0.15, 0.5, -0.1), vec(x + random.jitter(0.4), 4.6 - Math.abs(x) * 0.7, -0.3), i),
  );
  return {
    width: 4,
    glows: [{ kind: 'ember', place: vec(0, 1.4, 0.8), power: 4 }],
    model(builder) {
      spoil(builder, vec(), vec(1.7, 0.8, 0.6));
      for (const crack of cracks) ore.vein(builder, crack, 0.03);
      for (const x of [-0.9, 0, 0.8]) ore.crystals(builder, vec(x, 0.45, 0.1), vec(x * 0.6, 1, 0.1), 1.7 - Math.abs(x));
    },
    light(mount) {
      mount.lamp(vec(0, 1.3, 0.9), 5, 0.005, 'molten');
      for (const x of spread(-1.4, 1.4, 24)) mount.sprite('ember', vec(x, 0.6, 0.3), 0.03, 0.06, 'molten');
    },
  };
};

export const winch: PieceMaker = () => ({ width: 2.2, model: windlass });

export const tools: PieceMaker = () => ({
  width: 2.2,
  model: (builder) => stores(builder, -1, 1, (x) => vec(x)),
});

export const statue: PieceMaker = (random) => {
  const scale = random.range(1.05, 1.3);
  return { width: 1.3, model: (builder) => monuments.statue(builder, vec(), scale) };
};

export const bones: PieceMaker = (random) => {
  const radius = random.range(0.65, 0.9);
  return { width: radius * 2.2, model: (builder) => builder.detail(() => boneHeap(builder, vec(), radius)) };
};

export const sarcophagus: PieceMaker = () => ({
  width: 2.4,
  model: (builder) => monuments.sarcophagus(builder, vec()),
});

export const candles: PieceMaker = () => ({
  width: 1.2,
  glows: [monuments.candleGlow(vec())],
  model: (builder) => builder.detail(() => monuments.candles(builder, vec(), 12)),
  light(mount) {
    mount.lamp(vec(0, 0.5, 0.2), 2.2, 0.003, 'tallow');
    mount.sprite('glow', vec(0, 0.35, 0.15), 0.2, 0.24, 'tallow');
  },
});
