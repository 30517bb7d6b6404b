import { Vector3 } from 'three';
import type { Joint } from '../../rig/joint.ts';
import type { Ink, Quads, Rgb } from '../paint/quads.ts';
import { SHAPE } from '../paint/shapes.ts';
import type { BodyEffect, Subject } from './subject.ts';

/** A halo round something on a body that burns. It grows and goes out with its bone's scale. */
export interface Light {
  /** One bone, or a numbered series of them. */
  bone: string;
  color: Rgb;
  /** Metres across. */
  size: number;
}

const place = new Vector3();

export class Lights implements BodyEffect {
  private readonly halos: { joint: Joint; ink: Ink; size: number }[];

  constructor(private readonly subject: Subject) {
    const { puppet, actor } = subject;
    this.halos = (actor.role.creature.lights ?? []).flatMap(({ bone, color, size }) => {
      const single = puppet.find(bone);
      const ink = { shape: SHAPE.glow, color };
      return (single ? [single] : puppet.series(bone)).map((joint) => ({ joint, ink, size }));
    });
  }

  draw(quads: Quads): void {
    const left = 1 - this.subject.actor.skin.dissolve;
    for (const { joint, ink, size } of this.halos) {
      const { x, y } = joint.scale;
      if (x <= 0) continue;
      quads.use(ink, left);
      quads.sprite(joint.drawnAt(place), size * x, size * y);
    }
  }
}
