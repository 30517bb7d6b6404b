import { BufferAttribute, BufferGeometry } from 'three';
import { Drawing, type Layer, type Material } from './gpu/drawing.ts';

/** One triangle that covers the screen. Its positions are already in clip space. */
export function coverScreen(layer: Layer, material: Material): Drawing {
  const corners = new BufferAttribute(new Float32Array([-1, -1, 0, 3, -1, 0, -1, 3, 0]), 3);
  return new Drawing(layer, material, new BufferGeometry().setAttribute('position', corners).setIndex([0, 1, 2]));
}
