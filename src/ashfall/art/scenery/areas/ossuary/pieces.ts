// What a map can place in the Ossuary.
import type { MeshBuilder } from '../../../kit/builder.ts';
import { vec } from '../../../kit/curves.ts';
import type { Piece, PieceMaker } from '../../pieces/piece.ts';
import type { Glow } from '../../shading/glows.ts';
import { boneChandelier } from './bonework.ts';
import { ORE_GLOW, stalledCart } from './fillings.ts';
import { gibbetCage } from './fittings.ts';
import { king } from './giants.ts';
import { reliquary, thurible } from './relics.ts';
import { skullPyramid } from './remains.ts';
import { glacier } from './wax.ts';

/** Metres of chain, which end in the roof. */
const DROP = 6;

const detailed = (width: number, model: (builder: MeshBuilder) => void): Piece => ({
  width,
  model: (builder) => builder.detail(() => model(builder)),
});

const burning = (piece: Piece, glow: Glow): Piece => ({
  ...piece,
  glows: [glow],
  light: (mount) => mount.lamp(glow.place, glow.power, 0.003, glow.kind === 'ember' ? 'molten' : 'tallow'),
});

const flameAt = (y: number, power: number): Glow => ({ kind: 'flame', place: vec(0, y, 0.6), power });
const hung = (piece: Piece): Piece => ({ ...piece, aloft: true, isUnshaded: true });

export const stalled: PieceMaker = () => burning(detailed(4, stalledCart), ORE_GLOW);

export const pyramid: PieceMaker = (random) => {
  const height = random.range(1.5, 2);
  return detailed(height, (builder) => skullPyramid(builder, vec(), height));
};

export const saint: PieceMaker = () => ({ ...detailed(1.7, reliquary), glows: [flameAt(1.5, 1.2)] });

export const wax: PieceMaker = () =>
  burning(
    detailed(3.4, (builder) => glacier(builder, vec(0, 0, 0.3), vec(1.3, 2, 0.8), 0.3)),
    flameAt(1.4, 1.8),
  );

export const chandelier: PieceMaker = () =>
  burning(hung(detailed(1.8, (builder) => boneChandelier(builder, vec(), DROP))), flameAt(0.3, 1.7));

export const censer: PieceMaker = () =>
  burning(hung(detailed(0.5, (builder) => thurible(builder, vec(), DROP))), flameAt(0, 1.2));

export const cage: PieceMaker = () => hung(detailed(1, (builder) => gibbetCage(builder, vec())));

export const colossus: PieceMaker = () =>
  hung(detailed(20, (builder) => builder.at({ scale: 4.2 }, () => king(builder))));
