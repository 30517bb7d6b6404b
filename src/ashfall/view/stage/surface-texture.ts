import { unzlibSync } from 'fflate';
import url from '#baked/surfaces.bin?url';
import { LAYER_COUNT, LAYER_SIZE } from '../../art/layers.ts';
import { unpackSurfaces } from '../../art/textures/packing.ts';
import type { Texture } from './gpu/texture.ts';

export async function loadSurfaces(into: Texture): Promise<void> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The surface textures could not be downloaded (HTTP ${response.status}).`);
  const texels = unpackSurfaces(unzlibSync(new Uint8Array(await response.arrayBuffer())));
  into.reshape({ width: LAYER_SIZE, height: LAYER_SIZE, depth: LAYER_COUNT }, texels);
}
