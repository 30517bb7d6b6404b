import { zlibSync } from 'fflate';
import { paintSurfaces } from '../src/ashfall/art/textures/paint.ts';

export const packedSurfaces = (): Uint8Array => zlibSync(paintSurfaces(), { level: 9, mem: 12 });
