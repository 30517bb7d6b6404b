// The great chapel on the hill, and what has fallen from it.
import type { MeshBuilder } from '../../../kit/builder.ts';
import { compass, mix, TAU, vec } from '../../../kit/curves.ts';
import { rock } from '../../../kit/hewn.ts';
import { polygon } from '../../../kit/surfaces.ts';
import { rod, tube } from '../../../kit/tubes.ts';
import { ASHLAR, DARKNESS, GLASS, SLATE } from '../../materials.ts';
import { bellShape } from '../../parts/bell.ts';
import { type Arch, archRing, column, haunch, outlineOf, piercedWall, pinnacle, tracery } from '../../parts/gothic.ts';
import { around, lengthsOf, neighbours, onDial, SIDES, spread } from '../../parts/joinery.ts';
import { levelAt, masonry, type Wall } from '../../parts/masonry.ts';
import type { PieceMaker } from '../../pieces/piece.ts';
import { mourner } from '../../pieces/wayshrine.ts';
import { sunCross } from './roadside.ts';

const dressed = lengthsOf(ASHLAR);

const wallOf = (half: number, bottom: number, top: Wall['top']): Wall => ({
  left: -half,
  right: half,
  bottom: levelAt(bottom),
  top,
  course: 0.62,
  material: ASHLAR,
});

function opening(builder: MeshBuilder, wall: Wall, arch: Arch): void {
  piercedWall(builder, wall, arch);
  archRing(builder, arch, ASHLAR, [0.26, 0.6]);
}

/** It steps back as it rises, and ends in a pinnacle. */
function buttress(builder: MeshBuilder, x: number, foot: number, height: number): void {
  for (const share of [0.35, 0.7, 1])
    dressed(builder, vec(x, foot), vec(x, height * share), [1.05 - share * 0.35, 3 - share * 2]);
  pinnacle(builder, vec(x, height - 0.1), ASHLAR, 2.4);
}

const TOWER = { half: 1.9, stage: 5, top: 9.4, spire: 7 };

/** The sky shows through its belfry, round the bell that rang by itself. */
export const belfry: PieceMaker = () => ({
  width: 6,
  covers: [-TOWER.half * 2, 0],
  model(builder, { ground }) {
    const { half, stage, top, spire } = TOWER;
    const foot = Math.min(0, ground(0, 0)) - 2;
    const lancet = { half: 0.45, sill: 1.6, spring: 3.2 };
    builder.at({ position: vec(0, 0, -half) }, () => {
      for (const angle of around(4)) {
        builder.at({ position: compass(angle).multiplyScalar(half), rotation: [0, angle] }, () => {
          opening(builder, wallOf(half, stage, levelAt(top)), { half: 1.1, sill: stage + 0.3, spring: top - 2.4 });
          if (angle === Math.PI) return;
          masonry(builder, wallOf(half, foot, levelAt(stage)));
          polygon(
            builder,
            outlineOf(lancet).map((corner) => corner.setZ(0.12)),
            DARKNESS,
          );
          archRing(builder, lancet, ASHLAR, [0.16, 0.4]);
        });
      }
      for (const y of [stage, top]) dressed(builder, vec(0, y - 0.15), vec(0, y + 0.15), half * 2 + 0.5);
      for (const z of SIDES)
        builder.at({ position: vec(0, 0, z * half) }, () => {
          for (const x of SIDES) buttress(builder, x * half, foot, top);
        });
      builder.at({ position: vec(0, stage + 1.1), rotation: [0, 0, 0.12] }, () => bellShape(builder, 1.7));
      dressed(builder, vec(-half, stage + 3.1), vec(half, stage + 3.1), 0.25);
      rod(builder, vec(0, top), vec(0, top + spire), SLATE, { radius: [half * 0.95, 0.05], sides: 8 });
      builder.at({ position: vec(0, top + spire - 0.3) }, () => sunCross(builder, 1.6));
    });
  },
  light(mount) {
    for (let i = 0; i < 8; i++) mount.sprite('crow', vec(0, TOWER.stage + 2 + i * 0.25, 3), 0.62, 0.5);
  },
});

const ROSE = { y: 6.9, radius: 1.75, petals: 12 };
const FRONT = { half: 2.9, aisle: 3.3, eave: 9, peak: 12 };

/** A wheel of stone, with a few lights still in it. */
function rose(builder: MeshBuilder): void {
  const { radius, petals } = ROSE;
  for (const [share, section] of [
    [1.08, 0.3],
    [0.68, 0.06],
    [0.24, 0.09],
  ]) {
    tube(builder, (t) => onDial(t * TAU, radius * share), ASHLAR, { radius: section, segments: 24, sides: 4 });
  }
  for (const [from, to] of neighbours([...around(petals), TAU])) {
    dressed(builder, onDial(from, radius * 0.24), onDial(from, radius), 0.1);
    const pane = [onDial(to, radius * 0.68), onDial(to, radius), onDial(from, radius), onDial(from, radius * 0.68)];
    if (builder.random.chance(0.6)) polygon(builder, pane, builder.random.pick(GLASS));
  }
}

/** The wall round the rose, up to the gable. */
function gableEnd(builder: MeshBuilder, floor: number): void {
  const { half, eave, peak } = FRONT;
  const gable = (x: number) => mix(peak, eave, Math.abs(x) / half);
  const rim = (x: number) => Math.sqrt(Math.max(0, ROSE.radius ** 2 - x * x));
  const stops = [-half, ...spread(-Math.PI / 2, Math.PI / 2, 7).map((angle) => Math.sin(angle) * ROSE.radius), half];
  for (const [left, right] of neighbours(stops)) {
    masonry(builder, { ...wallOf(half, floor, (x) => ROSE.y - rim(x)), left, right });
    masonry(builder, { ...wallOf(half, floor, gable), left, right, bottom: (x) => ROSE.y + rim(x) });
  }
  for (const side of SIDES) dressed(builder, vec(side * half, eave), vec(0, peak), [0.3, 0.7]);
  builder.at({ position: vec(0, peak) }, () => sunCross(builder, 1.8));
  builder.at({ position: vec(0, ROSE.y) }, () => rose(builder));
}

function aisles(builder: MeshBuilder, side: number): void {
  const { half, aisle } = FRONT;
  [7.2, 5.2].forEach((height, i) => {
    const broken = (x: number) => height - side * x * (0.3 + i * 0.35) + Math.sin(x * 4) * 0.25;
    const arch = { half: 0.85, sill: 1.3, spring: 3.7 - i * 1.2 };
    const middle = side * (half + aisle * (i + 0.5));
    builder.at({ position: vec(middle) }, () => {
      opening(builder, wallOf(aisle / 2, -2, broken), arch);
      tracery(builder, arch, ASHLAR);
    });
    buttress(builder, middle + (side * aisle) / 2, -2, height - 1.6 - i);
  });
  buttress(builder, side * half, -2, FRONT.eave);
  builder.at({ position: vec(side * half, FRONT.eave * 0.35, 1.05) }, () => mourner(builder));
}

/** The west front, with nothing behind it but the sky. */
export const facade: PieceMaker = () => ({
  width: (FRONT.half + FRONT.aisle * 2) * 2 + 1,
  // It keeps the forecourt and the sky behind it clear.
  claims: [-18, 7],
  model(builder) {
    const lintel = ROSE.y - ROSE.radius - 0.35;
    const portal = { half: 1.3, sill: -2, spring: 1.9 };
    opening(builder, wallOf(FRONT.half, -2, levelAt(lintel)), portal);
    for (const order of [1, 2]) {
      builder.at({ position: vec(0, 0, order * 0.22) }, () =>
        archRing(builder, { ...portal, half: portal.half + order * 0.22 }, ASHLAR, [0.2, 0.3]),
      );
    }
    for (const step of [0, 1, 2])
      dressed(builder, vec(0, -1, 0.6), vec(0, 0.5 - step * 0.16, 0.6), [5 + step, 1.6 + step * 0.9]);
    gableEnd(builder, lintel);
    for (const side of SIDES) aisles(builder, side);
  },
});

/** What is left of a cloister: an arch or two, and stumps. */
export const colonnade: PieceMaker = (choices) => {
  const pitch = 2.1;
  const spring = choices.range(2.5, 3);
  const whole = choices.pick([2, 3]);
  const hand = choices.pick(SIDES);
  const places = spread(-hand * pitch * 1.5, hand * pitch * 1.5, 4);
  return {
    width: pitch * 3 + 1,
    model(builder, { ground }) {
      const { random } = builder;
      places.forEach((x, i) => {
        const foot = vec(x, ground(x, 0));
        const broken = i >= whole;
        column(builder, foot, ASHLAR, {
          height: (broken ? random.range(0.9, 2.2) : spring) - Math.min(foot.y, 0.5),
          radius: 0.22,
          broken,
        });
        if (broken)
          rock(builder, vec(random.jitter(0.8), 0.15, 0.6).add(foot), ASHLAR, {
            size: vec(0.5, 0.23, 0.23),
            round: 0.45,
          });
        else {
          const arch = { half: pitch / 2, sill: spring, spring };
          builder.at({ position: vec(x + (hand * pitch) / 2) }, () => {
            if (i < whole - 1) archRing(builder, arch, ASHLAR, [0.3, 0.5]);
            else
              for (const [from, to] of neighbours(haunch(arch, -hand).slice(0, 4)))
                dressed(builder, from, to, [0.3, 0.5]);
          });
          dressed(builder, vec(x, spring), vec(x, spring + random.range(1, 1.9)), [0.5, 0.45]);
        }
      });
    },
  };
};
