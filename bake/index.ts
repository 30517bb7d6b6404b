// Runs the art generators into `.baked/`, skipping those whose sources have not changed.

import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const ROOT = join(import.meta.dirname, '..');
const BAKED = join(ROOT, '.baked');
const ART = 'src/ashfall/art';

const STEPS = {
  textures: async () => (await import('./textures.ts')).bakeTextures(BAKED),
  bodies: async () => (await import('./bodies.ts')).bakeBodies(BAKED),
};

/** The level kit is run by the page, not here, so editing it needs no bake. */
function sourcesHash(step: string): string {
  const art = readdirSync(join(ROOT, ART), { recursive: true, encoding: 'utf8' })
    .filter((file) => /(?<!\.test)\.ts$/.test(file) && !file.startsWith('village'))
    .map((file) => join(ART, file));
  const hash = createHash('sha256');
  for (const file of [...art.sort(), `bake/${step}.ts`, 'package-lock.json'])
    hash.update(readFileSync(join(ROOT, file)));
  return hash.digest('hex');
}

mkdirSync(BAKED, { recursive: true });
for (const [step, bake] of Object.entries(STEPS)) {
  const stamp = join(BAKED, `${step}.sha256`);
  const hash = sourcesHash(step);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === hash) continue;
  console.error(`Baking ${step}`);
  await bake();
  writeFileSync(stamp, hash);
}
