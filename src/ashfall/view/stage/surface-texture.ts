import { unzlibSync } from 'fflate';
import { DataArrayTexture, LinearFilter, LinearMipmapLinearFilter, RepeatWrapping } from 'three';
import url from '#baked/surfaces.bin?url';
import { LAYER_COUNT, LAYER_SIZE } from '../../art/layers.ts';
import { unpackSurfaces } from '../../art/textures/packing.ts';

export async function loadSurfaceTexture(): Promise<DataArrayTexture> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The surface textures could not be downloaded (HTTP ${response.status}).`);
  const texels = unpackSurfaces(unzlibSync(new Uint8Array(await response.arrayBuffer())));
  const texture = new DataArrayTexture(texels, LAYER_SIZE, LAYER_SIZE, LAYER_COUNT);
  texture.wrapS = RepeatWrapping;
  texture.wrapT = RepeatWrapping;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.magFilter = LinearFilter;
  texture.generateMipmaps = true;
  texture.anisotropy = 4;
  texture.needsUpdate = true;
  return texture;
}
