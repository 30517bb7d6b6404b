import url from '#baked/surfaces.bin?url';
import { LAYER_COUNT, LAYER_SIZE } from '../../art/layers.ts';
import { unpackSurfaces } from '../../art/textures/packing.ts';
import type { Texture } from './gpu/texture.ts';

export async function loadSurfaces(into: Texture): Promise<void> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The surface textures could not be downloaded (HTTP ${response.status}).`);
  // Piped straight from the response, a finished download is reported as a failed one.
  const packed = await response.blob();
  const inflated = new Response(packed.stream().pipeThrough(new DecompressionStream('deflate')));
  const texels = unpackSurfaces(new Uint8Array(await inflated.arrayBuffer()));
  into.reshape({ width: LAYER_SIZE, height: LAYER_SIZE, depth: LAYER_COUNT }, texels);
}
