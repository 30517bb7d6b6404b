import { vec } from '../../../kit/curves.ts';
import type { Figure } from '../../figure.ts';

/** Models a shield facing +z on a bone of its own. `rim` holds the corners that the floor must not swallow. */
export function mount(figure: Figure, rim: readonly (readonly [x: number, y: number])[], model: () => void): void {
  figure.rig.add('shield', 'forearmL', vec());
  rim.forEach(([x, y], i) => {
    figure.rig.add(`shieldRim${i}`, 'shield', vec(x, y));
  });
  figure.on('shield', model);
}
