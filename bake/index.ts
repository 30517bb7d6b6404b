import { BODIES } from '../src/ashfall/art/bodies/bodies.ts';
import { bakeBody, bakeSurfaces, removeOldBodies } from './art.ts';

await bakeSurfaces();
for (const name of Object.keys(BODIES)) await bakeBody(name);
removeOldBodies();
