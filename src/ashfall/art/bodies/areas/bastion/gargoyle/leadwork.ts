// What the plumber added to the mason's work: talons, straps, a crest of flashing, and a downpipe for a tail.
import { mix, spline, vec } from '../../../../kit/curves.ts';
import { loft, polygon, type Ring } from '../../../../kit/surfaces.ts';
import { rod, tube } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { SIDES } from '../../../rig.ts';
import { LEAD, STONE, VERDIGRIS } from './materials.ts';

/** From the fist to the point of the middle talon. */
const TALON = 0.34;
const TAIL = { links: 5, length: 0.22, radius: [0.075, 0.026] };
/** Each blade of the crest: its bone, where along it, how deep the back is there, and its height. */
// biome-ignore format: a table
const CREST = [['hips', 0.04, 0.15, 0.1], ['spine', 0.02, 0.13, 0.14], ['spine', 0.15, 0.16, 0.17], ['chest', 0.08, 0.2, 0.18], ['chest', 0.33, 0.16, 0.14]] as const;

/** They lie across the swing, so that all three show from the side. */
function talons(figure: Figure): void {
  for (const finger of [-1, 0, 1]) {
    const length = TALON - Math.abs(finger) * 0.03;
    const knuckle = vec(-0.03, -length * 0.45);
    const hook = spline([knuckle, vec(-0.02, -length * 0.78), vec(0.06, -length)]);
    figure.at({ rotation: [finger * 0.22, 0, finger * 0.42] }, () => {
      rod(figure, vec(), knuckle, STONE, { radius: [0.042, 0.03, 0.04], segments: 2 });
      tube(figure, hook, VERDIGRIS, { radius: [0.038, 0.026, 0], segments: 3, sides: 4, wear: 0.6 });
    });
  }
}

function strap(figure: Figure, from: number, to: number, radius: number): void {
  const rings: Ring[] = [1.18, 1, 1, 1.12].map((flare, i) => [mix(from, to, i / 3), radius * flare, radius * flare]);
  loft(figure, rings, VERDIGRIS, { columns: 7, shade: (_, v) => 1 - Math.sin(v * Math.PI) * 0.6 });
}

function tail(figure: Figure): void {
  const { links, length, radius } = TAIL;
  const girth = (link: number) => mix(radius[0], radius[1], link / links);
  for (let i = 0; i < links; i++) {
    figure.rig.add(
      `tail${i}`,
      i === 0 ? 'hips' : `tail${i - 1}`,
      vec(0, i === 0 ? -0.04 : 0, i === 0 ? -0.1 : -length),
    );
    figure.on(`tail${i}`, () => {
      const radii = [girth(i) * 0.7, girth(i), girth(i + 1), girth(i + 1) * 1.35];
      rod(figure, vec(0, 0, 0.04), vec(0, 0, -length), i < 2 ? STONE : VERDIGRIS, {
        radius: radii,
        segments: 3,
        sides: 5,
      });
      if (i === links - 1) spade(figure, length);
    });
  }
}

function spade(figure: Figure, from: number): void {
  const sheet = { ...VERDIGRIS, thin: 0.05 };
  for (const y of [-1, 1])
    polygon(figure, [vec(0, 0, -from), vec(0, y * 0.12, 0.06 - from), vec(0, 0, -from - 0.26)], sheet);
}

export function leadwork(figure: Figure): void {
  const { rig } = figure;
  for (const { side, x } of SIDES) {
    const weapon = side === 'R' ? 'weapon' : 'offWeapon';
    rig.add(weapon, `hand${side}`, vec(x * 0.2, -0.2, 0.3));
    rig.add(`${weapon}Tip`, weapon, vec(0, -TALON));
    figure.detail(() => figure.on(weapon, () => talons(figure)));
    figure.detail(() => {
      figure.on(`forearm${side}`, () => strap(figure, -0.28, -0.43, 0.072));
      figure.on(`foot${side}`, () => {
        for (const toe of [-1, 0, 1])
          rod(figure, vec(toe * 0.06, -0.035, 0.2), vec(toe * 0.085, -0.06, 0.32), LEAD, {
            radius: [0.036, 0],
            sides: 3,
          });
      });
    });
  }
  for (const [bone, along, depth, height] of CREST) {
    const blade = () =>
      rod(figure, vec(0, along, 0.02 - depth), vec(0, along - 0.07, -depth - height), VERDIGRIS, { radius: [0.06, 0] });
    figure.detail(() => figure.on(bone, blade));
  }
  tail(figure);
}
