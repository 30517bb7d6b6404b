import { Color, Matrix4, Sphere, Vector3 } from 'three';
import { LOOK_TEXELS, TEXELS_PER_BONE } from '../../stage/glsl/skinning.ts';
import type { Sight } from '../../stage/sight.ts';
import type { Puppet } from '../rig/puppet.ts';
import type { Model } from './model.ts';

/** Metres by which a body, or the shadow of one, may reach beyond its bones. */
const OVERHANG = 1.5;

const skinning = new Matrix4();
const place = new Vector3();

/** How one actor is drawn on this frame. `stage/glsl/skinning.ts` reads what it writes. */
export class Skin {
  // Each of these four runs from 0 to 1.
  flash = 0;
  dissolve = 0;
  poise = 0;
  /** How brightly the cracks in its rust burn. */
  heat = 0;
  /** How far it has gone to smoke, from 0 to 1. */
  thinned = 0;
  /** From -1, livid, to 1, sallow, so that no two of a pack are quite alike. */
  complexion = 0;
  /** It dissolves into threads of light, and not into embers. */
  travelling = false;
  /** Light that is added at its outline. */
  readonly aura = new Color(0);
  /** Mud reaches `mudDepth` metres up from `groundHeight`. */
  groundHeight = 0;
  mudDepth = 0;
  private readonly bounds = new Sphere();

  constructor(
    readonly model: Model,
    private readonly puppet: Puppet,
  ) {}

  pose(blend: number, shudder: number): void {
    const { puppet, bounds } = this;
    const { joints, hips } = puppet;
    let furthest = 0;
    for (let i = 0; i < joints.length; i++) joints[i].draw(blend, shudder);
    hips.drawnAt(bounds.center);
    for (let i = 0; i < joints.length; i++)
      furthest = Math.max(furthest, joints[i].drawnAt(place).distanceToSquared(bounds.center));
    bounds.radius = Math.sqrt(furthest) + OVERHANG;
  }

  /** As last posed. */
  isIn(sight: Sight): boolean {
    return sight.meetsSphere(this.bounds.center, this.bounds.radius);
  }

  /** Fills one row of a crowd's texture, which starts at `texels[at]`. */
  write(texels: Float32Array, at: number): void {
    const { joints, size } = this.puppet;
    texels[at] = this.flash;
    texels[at + 1] = this.dissolve;
    texels[at + 2] = this.poise;
    texels[at + 3] = this.heat;
    this.aura.toArray(texels, at + 4);
    texels[at + 7] = this.complexion;
    texels[at + 8] = this.groundHeight;
    texels[at + 9] = this.mudDepth;
    texels[at + 10] = size;
    texels[at + 11] = Number(this.travelling);
    texels[at + 12] = this.thinned;
    for (let i = 0; i < joints.length; i++) {
      skinning.multiplyMatrices(joints[i].drawn, this.model.boneInverses[i]);
      skinning.toArray(texels, at + (LOOK_TEXELS + i * TEXELS_PER_BONE) * 4);
    }
  }
}
