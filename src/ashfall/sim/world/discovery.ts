// What the knight finds by walking into it: secrets and districts.

import { contains } from '../../../core/geometry.ts';
import { isAlive, type Scene } from '../fighter.ts';
import { DESCENT, flag, isFlagged } from './flags.ts';

export function discover({ world, level }: Scene): void {
  const { knight } = world;
  if (!isAlive(knight)) return;
  const middle = { x: knight.x, y: knight.y + knight.height / 2 };
  for (let index = 0; index < level.secrets.length; index++) {
    const secret = level.secrets[index];
    if (!contains(secret, middle) || isFlagged(world, secret)) continue;
    flag(world, secret);
    world.events.push({ type: 'secret', index });
  }
  const district = level.scenery.districts.find((box) => box.name !== '' && contains(box, middle));
  if (!district || district.name === world.district) return;
  world.district = district.name;
  if (district.style === 'mine') flag(world, DESCENT);
  world.events.push({ type: 'district', name: district.name });
}
