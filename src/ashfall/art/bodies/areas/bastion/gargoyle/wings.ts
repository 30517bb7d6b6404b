// A wing is bound spread, flat in the plane of the spine. Each of its bones runs along its own +y.
import { MathUtils, type Vector3 } from 'three';
import { mix, smooth, spline, vec } from '../../../../kit/curves.ts';
import { blend } from '../../../../kit/material.ts';
import { noise } from '../../../../kit/noise.ts';
import { grid, type Surface } from '../../../../kit/surfaces.ts';
import { rod, tube } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { type Rig, SIDES, type Skin, type Weights } from '../../../rig.ts';
import { LEAD, ORE, STONE, VERDIGRIS } from './materials.ts';

/** The upper arm, the forearm and four fingers: degrees forward from the parent, metres, and the parent's index. */
// biome-ignore format: a table
const BONES = [[-38, 0.42, -1], [52, 0.52, 0], [-24, 1.02, 1], [-60, 1.04, 1], [-96, 0.92, 1], [-132, 0.76, 1]];
const FIRST_FINGER = 2;
const SHEET = { ...VERDIGRIS, thin: 0.2 };
/** The share of its length by which the trailing edge is cut back between two fingers. */
const SCALLOP = 0.24;

interface Spar {
  bone: string;
  at(t: number): Vector3;
}

function addBones(rig: Rig, side: string, x: number): Spar[] {
  const spars = BONES.map(([degrees, length, parent], i) => {
    const bone = `wing${side}${i}`;
    if (parent < 0) rig.add(bone, 'chest', vec(x * 0.15, 0.22, -0.17));
    else rig.add(bone, `wing${side}${parent}`, vec(0, BONES[parent][1]));
    rig.bone(bone).rotation.x = MathUtils.degToRad(degrees);
    rig.bone(bone).updateMatrixWorld();
    return { bone, at: (t: number) => rig.bone(bone).localToWorld(vec(0, t * length)) };
  });
  rig.add(`wingTip${side}`, spars[FIRST_FINGER].bone, vec(0, BONES[FIRST_FINGER][1]));
  return spars;
}

/** Each spar holds a point of the web by how near it is. */
function webSkin(spars: Spar[]): Skin {
  return (point): Weights =>
    spars.map(({ bone, at }) => {
      const [from, axis] = [at(0), at(1).sub(at(0))];
      const t = MathUtils.clamp(point.clone().sub(from).dot(axis) / axis.lengthSq(), 0, 1);
      return [bone, 1 / (at(t).distanceTo(point) + 0.002)];
    });
}

/** A sheet of roofing lead, from the wrist out to a scalloped edge between two lines. */
function web(figure: Figure, one: Spar['at'], other: Spar['at'], x: number): void {
  const wrist = one(0);
  const sheet: Surface = (u, v) => {
    const belly = Math.sin(u * Math.PI);
    const point = one(v)
      .lerp(other(v), u)
      .lerp(wrist, belly * SCALLOP * v * v);
    return point.setX(point.x + x * belly * v * 0.05);
  };
  const seed = figure.random.below(99);
  const stain = (u: number, v: number) =>
    blend(SHEET, LEAD, smooth(0.2, 1.1, noise(u * 5, v * 3, seed) * 0.7 + (1 - v) * 0.6));
  const shade = (u: number) => mix(0.5, 1.15, Math.sin(u * Math.PI));
  grid(figure, sheet, SHEET, { columns: 4, rows: 4, stain, shade });
  const kinks = [0.5, 0.38, 0.58, 0.42, 0.55];
  const seam = (t: number) => sheet(kinks[Math.round(t * 4)], mix(0.12, 0.68, t));
  if (seed % 3) figure.detail(() => tube(figure, seam, ORE, { radius: [0.01, 0.008, 0.002], segments: 4, sides: 3 }));
}

function frame(figure: Figure, spars: Spar[]): void {
  spars.forEach(({ bone }, i) => {
    const [, length] = BONES[i];
    const finger = i >= FIRST_FINGER;
    const radius = finger ? [0.034, 0.02, 0.028, 0.016, 0] : [0.08 - i * 0.02, 0.058 - i * 0.014, 0.038, 0.04, 0.056];
    const end = vec(0, length + (finger ? 0.1 : 0.02));
    const spar = () => rod(figure, vec(0, -0.03), end, STONE, { radius, segments: 4, sides: finger ? 4 : 5 });
    // The web already casts the fingers' shadow.
    figure.on(bone, finger ? () => figure.detail(spar) : spar);
  });
  const [, reach] = BONES[1];
  const thumb = spline([vec(0, reach - 0.02), vec(0, reach + 0.13, 0.02), vec(0, reach + 0.21, 0.14)]);
  figure.on(spars[1].bone, () => tube(figure, thumb, VERDIGRIS, { radius: [0.058, 0.03, 0], segments: 4, sides: 4 }));
}

export function wings(figure: Figure): void {
  for (const { side, x } of SIDES) {
    const spars = addBones(figure.rig, side, x);
    const [upper, forearm] = spars;
    frame(figure, spars);
    for (let i = FIRST_FINGER; i < spars.length - 1; i++)
      figure.skinned(webSkin([spars[i], spars[i + 1]]), () => web(figure, spars[i].at, spars[i + 1].at, x));
    const last = spars[spars.length - 1];
    const arm = (t: number) => (t < 0.5 ? forearm.at(1 - t * 2) : upper.at(2 - t * 2));
    figure.skinned(webSkin([last, forearm, upper]), () => web(figure, last.at, arm, x));
  }
}
