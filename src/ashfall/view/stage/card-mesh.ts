import { BufferGeometry, Float32BufferAttribute } from 'three';
import { Drawing, type Layer, type Material } from './gpu/drawing.ts';

/** The corners of a card, counter-clockwise from the bottom left, as its uv. */
export const CARD_CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
] as const;

/** A corner's attributes by name. */
export type Corner = Record<string, readonly number[]>;

/** Joins corners, four to a card, in the order given. */
function cardGeometry(corners: readonly Corner[]): BufferGeometry {
  const geometry = new BufferGeometry();
  for (const [name, { length }] of Object.entries(corners[0] ?? {})) {
    const values = corners.flatMap((corner) => corner[name]);
    geometry.setAttribute(name, new Float32BufferAttribute(values, length));
  }
  const cards = Array.from({ length: corners.length / 4 }, (_, card) => [0, 1, 2, 0, 2, 3].map((i) => card * 4 + i));
  return geometry.setIndex(cards.flat());
}

/** Alpha is premultiplied, so cards that add light and cards that cover share one draw. */
export const createCards = (layer: Layer, shaders: Omit<Material, 'name' | 'alpha'>): Drawing =>
  new Drawing(layer, { ...shaders, name: layer, alpha: 'blends' });

export function replaceCards(drawing: Drawing, corners: readonly Corner[]): void {
  drawing.geometry.dispose();
  drawing.geometry = cardGeometry(corners);
}
