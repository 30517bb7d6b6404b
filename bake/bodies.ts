import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { toGlb } from '../src/ashfall/art/bodies/glb.ts';
import { buildHusk } from '../src/ashfall/art/bodies/husk/husk.ts';
import { buildKnight } from '../src/ashfall/art/bodies/knight/knight.ts';

/** Writes each fighter's skinned mesh into `folder`. */
export async function bakeBodies(folder: string): Promise<void> {
  await writeFile(join(folder, 'knight.glb'), await toGlb(buildKnight()));
  await writeFile(join(folder, 'husk.glb'), await toGlb(await buildHusk()));
}
