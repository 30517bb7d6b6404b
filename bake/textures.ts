import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { zlibSync } from 'fflate';
import { paintSurfaces } from '../src/ashfall/art/textures/paint.ts';

/** Writes the one texture that all of Ashfall's surfaces share. */
export async function bakeTextures(folder: string): Promise<void> {
  await writeFile(join(folder, 'surfaces.bin'), zlibSync(paintSurfaces(), { level: 9, mem: 12 }));
}
