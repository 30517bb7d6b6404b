// The ways in which an arch is walled up with the dead. Each fills the arch that springs at `spring`, on z = 0.
import type { MeshBuilder } from '../../../kit/builder.ts';
import { vec } from '../../../kit/curves.ts';
import { stone } from '../../../kit/hewn.ts';
import { polygon } from '../../../kit/surfaces.ts';
import { rod } from '../../../kit/tubes.ts';
import { IRON } from '../../materials.ts';
import { neighbours, onDial, rectangle, spaced, spread } from '../../parts/joinery.ts';
import { courses, levelAt } from '../../parts/masonry.ts';
import { ASHLAR, BONE, RECESS } from '../materials.ts';
import { ARCH_RISE, archHeight, ashlar, HALF_SPAN } from './arcade.ts';
import { femur, skull } from './bones.ts';

const NICHE = { width: (HALF_SPAN * 2) / 3, height: 0.58 };
const DADO = 0.5;

const fits = (spring: number, x: number, y: number): boolean => y < spring + archHeight(x) - 0.05;

/** A dark back, and masonry up to `height`. */
export function blindArch(builder: MeshBuilder, spring: number, height: number): void {
  const top = spring + ARCH_RISE + 0.2;
  polygon(builder, rectangle(vec(0, top / 2 - 1, -0.3), HALF_SPAN * 2 + 0.6, top + 2), RECESS);
  const wall = { left: -HALF_SPAN, right: HALF_SPAN, bottom: levelAt(-1), course: 0.27, material: ASHLAR };
  builder.at({ position: vec(0, 0, height > DADO ? -0.28 : 0.1) }, () =>
    courses(builder, { ...wall, top: (x) => Math.min(height, spring + archHeight(x) + 0.1) }),
  );
}

/** A low arch of small stones, about the middle of a niche's shelf. */
function hood(builder: MeshBuilder): void {
  const at = (t: number) => vec((t - 0.5) * (NICHE.width - 0.04), 0.33 + Math.sin(t * Math.PI) * 0.16, 0.13);
  for (const ends of neighbours(spread(0, 1, 5))) {
    const [from, to] = ends.map(at);
    const outline = [from, to, to.clone().setY(0.56), from.clone().setY(0.56)];
    stone(builder, outline, ASHLAR, { depth: 0.06, bevel: 0.02 });
  }
}

function fillNiche(builder: MeshBuilder, holds: (x: number, y: number) => boolean): void {
  const { random } = builder;
  if (random.chance(0.2)) {
    for (let i = 0; i < 6; i++) {
      const place = vec(random.jitter(0.14), 0.08 + i * 0.042, 0.12 - i * 0.015);
      if (holds(0, place.y)) femur(builder, place, vec(1, random.jitter(0.16), random.jitter(0.25)));
    }
    return;
  }
  const lower = spread(-0.29, 0.29, 4).map((x) => vec(x, 0.165, 0.06));
  const upper = random.chance(0.5) ? spread(-0.19, 0.19, 3).map((x) => vec(x, 0.36, -0.04)) : [];
  for (const place of [...lower, ...upper])
    if (random.chance(0.85) && holds(place.x, place.y)) skull(builder, place.add(random.offset(0.015)), 0.4);
}

export function shelves(builder: MeshBuilder, spring: number): void {
  blindArch(builder, spring, DADO);
  for (let y = DADO + 0.05; fits(spring, 0, y + 0.2); y += NICHE.height) {
    for (const x of [-0.5, 0.5].map((side) => side * NICHE.width))
      ashlar(builder, vec(x, y, -0.05), vec(x, y + NICHE.height, -0.05), [0.11, 0.42]);
    for (const x of [-NICHE.width, 0, NICHE.width].filter((middle) => fits(spring, middle * 0.5, y))) {
      builder.at({ position: vec(x, y) }, () => {
        ashlar(builder, vec(0.01 - NICHE.width / 2, 0, -0.04), vec(NICHE.width / 2 - 0.01, 0, -0.04), [0.1, 0.5]);
        if (fits(spring, x, y + 0.2)) hood(builder);
        fillNiche(builder, (aside, up) => fits(spring, x + aside, y + up));
      });
    }
  }
}

/** Long bones stacked like firewood, with bands of skulls and a wheel of them over all. */
export function charnel(builder: MeshBuilder, spring: number): void {
  const { random } = builder;
  blindArch(builder, spring, DADO);
  const across = (gap: number) => spaced(0.2 - HALF_SPAN, HALF_SPAN - 0.2, gap);
  for (const [row, y] of spaced(DADO + 0.08, spring, 0.1).entries()) {
    if (row % 6 === 4) for (const x of across(0.22)) skull(builder, vec(x, y + 0.05, 0.05), 0.2);
    else if (row % 6 < 4) {
      for (const x of across(0.46))
        femur(
          builder,
          vec(x + (row % 2) * 0.12, y, random.jitter(0.04)),
          vec(1, random.jitter(0.1), random.jitter(0.1)),
        );
    }
  }
  ashlar(builder, vec(-HALF_SPAN, spring + 0.12), vec(HALF_SPAN, spring + 0.12), [0.12, 0.45]);
  const hub = vec(0, spring + 0.92, -0.15);
  skull(builder, hub, 0);
  for (const angle of spread(0, Math.PI * 2, 15).slice(1)) {
    femur(builder, onDial(angle, 0.38).add(hub), onDial(angle, 1));
    skull(builder, onDial(angle + 0.22, 0.68).add(hub), 0.15);
    rod(builder, onDial(angle, 0.6).add(hub), onDial(angle, 0.95).add(hub), BONE, { radius: [0.02, 0.003], sides: 3 });
  }
}

/** Iron bars, a few of them wrenched aside. */
export function grille(builder: MeshBuilder, spring: number): void {
  for (const x of spaced(0.15 - HALF_SPAN, HALF_SPAN - 0.15, 0.24)) {
    const top = vec(x, spring + archHeight(x) + 0.1);
    const foot = builder.random.chance(0.2) ? vec(x + builder.random.jitter(0.25), 1.1, 0.2) : vec(x, -1);
    rod(builder, foot, top, IRON, { radius: 0.024 });
  }
  for (const y of [spring - 0.25, spring]) rod(builder, vec(-HALF_SPAN, y), vec(HALF_SPAN, y), IRON, { radius: 0.035 });
}
