import { DT, toTicks } from '../../../core/ticks.ts';
import { smooth } from '../../art/kit/curves.ts';
import { hash } from '../../art/kit/noise.ts';
import type { ScreenPiece } from '../../art/scenery/fixtures/screens.ts';
import type { Keyed } from '../../level/level.ts';
import type { World } from '../../sim/state.ts';
import { isFlagged } from '../../sim/world/flags.ts';
import { Prop } from './prop.ts';

/** Seconds: for which a piece falls, and the most that it hangs on before it does. */
const FALL = { lasts: 0.65, waits: 0.25 };
/** Ticks by which every piece is gone. */
const FALLEN = toTicks(FALL.lasts + FALL.waits) + 2;
/** Metres a second, each second. */
const GRAVITY = 16;
/** Radians a second. */
const TUMBLE = 1.6;

/** One secret's screen. It follows the flag, so it is right in a world from any time. */
export class Collapse {
  readonly props: Prop[];
  private ticks = 0;
  /** The ticks for which it was last arranged. */
  private shown: number | undefined;

  constructor(
    private readonly secret: Keyed,
    private readonly pieces: readonly ScreenPiece[],
    world: World,
  ) {
    this.props = pieces.map(({ mesh }) => new Prop(mesh));
    this.reset(world);
  }

  /** Takes the world as it is, with nothing seen to fall. */
  reset(world: World): void {
    this.ticks = isFlagged(world, this.secret) ? FALLEN : 0;
  }

  observe(world: World): void {
    this.ticks = isFlagged(world, this.secret) ? Math.min(FALLEN, this.ticks + 1) : 0;
  }

  /** `blend` runs from the tick before the last to the last. */
  arrange(blend: number): void {
    const { ticks } = this;
    if (ticks === this.shown && (ticks === 0 || ticks === FALLEN)) return;
    this.shown = ticks;
    for (let i = 0; i < this.props.length; i++) {
      const prop = this.props[i];
      const seconds = Math.max(0, (ticks + blend - 1) * DT - hash(i) * FALL.waits);
      prop.visible = seconds < FALL.lasts;
      if (!prop.visible) continue;
      prop.position.fromArray(this.pieces[i].middle).y -= (GRAVITY * seconds * seconds) / 2;
      prop.rotation.set(seconds * TUMBLE * hash(i, 1), 0, seconds * TUMBLE * (hash(i, 2) - 0.5));
      prop.scale.setScalar(smooth(FALL.lasts, FALL.lasts * 0.3, seconds));
      prop.place();
    }
  }
}
