/** Ticks over which a flash fades. */
const TICKS = 8;

/** The light on a struck body. However many ticks pass between frames, the first frame after a blow shows all of it. */
export class Flash {
  private ticksLeft = 0;
  private unseen = false;

  light(): void {
    this.ticksLeft = TICKS;
    this.unseen = true;
  }

  putOut(): void {
    this.ticksLeft = 0;
    this.unseen = false;
  }

  tick(): void {
    if (this.ticksLeft > 0) this.ticksLeft--;
  }

  /** Its strength, from 0 to 1, for the frame that is being drawn. */
  draw(): number {
    const strength = this.unseen ? 1 : (this.ticksLeft / TICKS) ** 2;
    this.unseen = false;
    return strength;
  }
}
