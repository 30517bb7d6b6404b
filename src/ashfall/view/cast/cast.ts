import huskUrl from '#baked/husk.glb?url';
import knightUrl from '#baked/knight.glb?url';
import type { Comfort } from '../../../shell/view.ts';
import type { Lighting } from '../stage/lighting.ts';
import { type Model, readModel } from './model.ts';
import { Troupe } from './troupe.ts';

/** A troupe in its baked bodies. */
export type Cast = Troupe;

async function loadModel(url: string): Promise<Model> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Could not load ${url}: ${response.status}`);
  return readModel(await response.arrayBuffer());
}

export async function loadCast(lighting: Lighting, comfort: Comfort): Promise<Cast> {
  const [knight, husk] = await Promise.all([loadModel(knightUrl), loadModel(huskUrl)]);
  return new Troupe({ knight, husk }, lighting, comfort);
}
