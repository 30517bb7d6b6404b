import type { Chance } from '../../paint/chance.ts';
import type { Colour } from '../../paint/colour.ts';
import { sample } from '../../paint/curves.ts';
import type { Pen } from '../../paint/pen.ts';
import { stroke } from '../../paint/shapes.ts';
import { DOT } from '../../paint/stamps.ts';

/** A clump for the foreground. */
export function paintReeds(pen: Pen, chance: Chance, colour: Colour): void {
  for (let i = 0; i < 22; i++) {
    const root = chance(-1, 1) * chance(10, 66);
    const lean = root * 0.5 + chance(-26, 8);
    const height = chance(26, 76);
    const stem = sample(5, (t) => ({ x: root + lean * t * t, y: height * Math.sin(t * 1.4) - 4 }));
    const seeded = i % 4 === 0;
    stroke(pen, stem, colour, seeded ? 2 : 5, 0.6);
    if (!seeded) continue;
    const [neck, tip] = stem.slice(-2);
    pen.push(tip.x, tip.y).turn(Math.atan2(tip.y - neck.y, tip.x - neck.x));
    pen.push(5, 0).scale(8, 2.4).stamp(DOT, colour).pop().pop();
  }
}
