import { Vector3 } from 'three';
import type { Point } from '../../../core/geometry.ts';
import { DT } from '../../../core/ticks.ts';
import { smooth } from '../../art/kit/curves.ts';
import type { Prospect } from '../../art/scenery/areas/bastion/prospect.ts';
import type { Level } from '../../level/level.ts';
import { Prop } from './prop.ts';

/** From the eye to the citadel's fire, which is under the eye of the storm. */
const CITADEL = new Vector3(11.6, 10, -46);
/** Over the last metres of the climb the citadel sinks into the cloud, and then the land rises out of it. */
const CLIMB = { citadel: [24, 8], realm: [10, 0], sunk: 55 } as const;

/** The distance of a level that stands over the clouds. */
export class Heights {
  readonly props: Prop[];
  private readonly citadel: Prop;
  private readonly realm: Prop;
  private readonly wheels: { prop: Prop; spin: number }[];
  /** Where the climb ends. */
  private readonly terrace: Point;

  constructor({ citadel, realm, wheels }: Prospect, { goals, arenas, frame }: Level) {
    this.citadel = new Prop(citadel);
    this.citadel.position.z = CITADEL.z;
    this.realm = new Prop(realm);
    this.wheels = wheels.map(({ mesh, place, spin }) => {
      const prop = new Prop(mesh);
      prop.position.fromArray(place);
      return { prop, spin };
    });
    this.props = [this.citadel, this.realm, ...this.wheels.map(({ prop }) => prop)];
    const end = goals.at(0) ?? arenas.at(0);
    this.terrace = end ? { x: end.left, y: end.bottom } : { x: frame.right, y: frame.top };
  }

  /** `cycle` is in ticks. */
  arrange(eye: Point, cycle: number): void {
    const { citadel, realm, terrace } = this;
    const left = terrace.y - eye.y;
    const sunk = smooth(CLIMB.citadel[0], CLIMB.citadel[1], left);
    const risen = smooth(CLIMB.realm[0], CLIMB.realm[1], left);
    citadel.moveTo(eye.x + CITADEL.x, eye.y - sunk * CLIMB.sunk + CITADEL.y);
    citadel.visible = sunk < 1;
    realm.moveTo(terrace.x, terrace.y - (1 - risen) * CLIMB.sunk);
    realm.visible = risen > 0;
    for (const { prop, spin } of this.wheels) {
      prop.rotation.z = spin * cycle * DT;
      prop.place();
    }
  }
}
