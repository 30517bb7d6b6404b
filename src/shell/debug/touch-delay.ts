import type { Text } from '../text.ts';
import { ENOUGH_TOUCHES, type Samples } from './meter.ts';

/** Milliseconds. With a touch later than this, half of even the longer parry that touch is given has gone. */
const TOUCH_BUDGET = 120;

/** The overlay's reading of the delay that nine touches in ten keep within, and whether to warn of it. */
export function touchDelay(touches: Samples, text: Text): [value: string, over: boolean] {
  const { count } = touches;
  if (count < ENOUGH_TOUCHES) return [text('debug.counting', { count, enough: ENOUGH_TOUCHES }), false];
  const delay = touches.percentile(0.9);
  return [`${Math.round(delay)} / ${TOUCH_BUDGET} ms`, delay > TOUCH_BUDGET];
}
