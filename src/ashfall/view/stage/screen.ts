import { BufferAttribute, BufferGeometry, Mesh, type ShaderMaterial } from 'three';

/** One triangle that covers the screen. Its positions are already in clip space. */
export function coverScreen(material: ShaderMaterial): Mesh {
  const corners = new BufferAttribute(new Float32Array([-1, -1, 0, 3, -1, 0, -1, 3, 0]), 3);
  const mesh = new Mesh(new BufferGeometry().setAttribute('position', corners), material);
  mesh.frustumCulled = false;
  return mesh;
}
