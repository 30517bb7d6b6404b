import type { Point } from '../../../core/geometry.ts';
import { BlendedPoints } from '../blended.ts';
import { createPoints } from '../paint/curves.ts';

const LINK = 4.2;
/** In pixels a tick, and shares kept from one tick to the next. */
const GRAVITY = 0.2;
const BREEZE = 0.17;
const KEPT_SPEED = 0.5;

/** One tail of the scarf: a chain that trails from the neck, in world pixels. */
export class ScarfTail {
  readonly shape: BlendedPoints;
  private readonly nodes: Point[];
  private readonly speeds: Point[];
  private wave: number;

  /** Tails with different phases do not flutter in step. */
  constructor(
    links: number,
    private readonly phase: number,
  ) {
    this.nodes = createPoints(links + 1);
    this.speeds = createPoints(links + 1);
    this.shape = new BlendedPoints(links + 1);
    this.wave = phase;
  }

  /** Hangs it at rest behind a neck that looks one way. */
  reset(neck: Point, look: number): void {
    this.wave = this.phase;
    for (let i = 0; i < this.nodes.length; i++) {
      this.nodes[i].x = neck.x - look * i * LINK * 0.7;
      this.nodes[i].y = neck.y - i * LINK * 0.7;
      this.speeds[i].x = 0;
      this.speeds[i].y = 0;
    }
    this.shape.set(this.nodes, true);
  }

  /** `floor` is a height that it cannot hang below. */
  step(neck: Point, look: number, floor: number): void {
    const { nodes, speeds } = this;
    const pace = Math.min(7, Math.hypot(neck.x - nodes[0].x, neck.y - nodes[0].y));
    this.wave += 0.09 + pace * 0.055;
    nodes[0].x = neck.x;
    nodes[0].y = neck.y;
    for (let i = 1; i < nodes.length; i++) {
      const node = nodes[i];
      const leader = nodes[i - 1];
      // The flutter pushes across the cloth, in a wave that runs toward its tip.
      const flutter = (Math.sin(this.wave - i * 0.85) * (0.07 + pace * 0.17)) / LINK;
      const dx = node.x + speeds[i].x - look * BREEZE + (leader.y - node.y) * flutter - leader.x;
      const dy = node.y + speeds[i].y - GRAVITY * (1 + this.phase * 0.25) + (node.x - leader.x) * flutter - leader.y;
      const taut = LINK / (Math.hypot(dx, dy) || 1);
      const x = leader.x + dx * taut;
      const y = Math.max(floor, leader.y + dy * taut);
      speeds[i].x = (x - node.x) * KEPT_SPEED;
      speeds[i].y = (y - node.y) * KEPT_SPEED;
      node.x = x;
      node.y = y;
    }
    this.shape.set(nodes, false);
  }
}
