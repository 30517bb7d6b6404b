import { type Body, firstTouch } from '../../core/collision/body.ts';
import type { Mover } from '../../core/collision/mover.ts';

/** Whether a mover ever passes through a body that stays put: whether the body, going the other way, would hit it. */
export const sweepsOver = (mover: Mover, body: Body): boolean =>
  firstTouch(body, body.x - mover.dx, body.y - mover.dy, mover) <= 1;
