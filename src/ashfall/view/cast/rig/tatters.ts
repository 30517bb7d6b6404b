import { Cloak } from './cloak.ts';
import { Pauldrons } from './pauldrons.ts';
import type { Puppet, Trapping } from './puppet.ts';
import { Spring } from './spring.ts';

const SKIRTS = ['skirtFront', 'skirtLeft', 'skirtRight'];
const CLOAK_LIGHTNESS = 0.62;

/** Ser Cadwyn's cloak and surcoat, and the lock that hangs from his wrist. */
export const cadwynTrappings = (puppet: Puppet): Trapping[] => [
  new Pauldrons(puppet),
  ...SKIRTS.flatMap((bone) => [
    new Spring(puppet, { bone, tail: [-0.5, 0], stiffness: 0.01 }),
    new Spring(puppet, { bone: `${bone}Hem`, tail: [-0.5, 0], stiffness: 0.005 }),
  ]),
  new Spring(puppet, { bone: 'fetter', tail: [-0.6, 0], stiffness: 0 }),
  new Cloak(puppet, { lightness: CLOAK_LIGHTNESS }),
];
