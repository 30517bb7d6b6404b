import { signal } from '@preact/signals';
import type { Campaign } from '../campaign/campaign.ts';
import { type Course, createCourse } from '../sim/course.ts';
import { EVENT } from '../sim/state.ts';
import { Apparition } from './apparition.ts';
import type { Ghost } from './ghost.ts';
import { type Proof, playProof } from './proofs.ts';
import { Tape } from './tape.ts';

export const RIVALS = ['friend', 'best', 'proof', 'none'] as const;

export type Rival = (typeof RIVALS)[number];

/** One visit to a level: it records each run, and keeps a rival's ghost in step with the clock. */
export class Race {
  readonly ghosts = signal<Partial<Record<Rival, Ghost>>>({});
  readonly rival = signal<Rival>('none');
  /** Of a finished run: the ticks by which it beat the ghost, below 0 if it did not. */
  readonly lead = signal<number | undefined>(undefined);
  apparition?: Apparition;
  /** The ghost of the run, while it stands finished. */
  finish?: Ghost;
  private readonly tape: Tape;
  /** Whatever is played here leaves the terrain of the player's own course alone. */
  private readonly course: Course;
  /** The player's clock, but it runs on past the goal so that a beaten ghost still comes in. */
  private clock = 0;

  constructor(
    private readonly campaign: Campaign,
    private readonly onBest: (ghost: Ghost) => void,
  ) {
    this.course = createCourse(campaign.course.level, campaign.course.rules);
    this.tape = new Tape(this.course);
  }

  enter(rival: Rival, ghost: Ghost): void {
    this.ghosts.value = { ...this.ghosts.peek(), [rival]: ghost };
  }

  /** A proof that no longer reaches the goal makes no ghost. */
  enterProof(proof: Proof): void {
    const tape = new Tape(this.course);
    let finished = false;
    for (const run of playProof(proof, this.course)) {
      tape.record(run);
      finished = run.finished;
    }
    if (finished) this.enter('proof', tape.toGhost(this.campaign.identity));
  }

  /** Called whenever the run has changed, by a tick or by being rewound. */
  observe(): void {
    const run = this.campaign.sim;
    this.tape.record(run);
    if (run.events & EVENT.goal) this.judge();
    else if (!run.finished) this.lineUp();
    this.clock = run.finished ? this.clock + 1 : run.clock;
    this.apparition?.follow(this.clock);
  }

  private lineUp(): void {
    const ghost = this.ghosts.value[this.rival.value];
    if (ghost !== this.apparition?.ghost) this.apparition = ghost && new Apparition(ghost, this.course);
    this.finish = undefined;
    this.lead.value = undefined;
  }

  private judge(): void {
    const { identity, assisted, best, sim } = this.campaign;
    const raced = this.apparition?.ghost;
    this.lead.value = raced && raced.ticks - sim.clock;
    this.finish = { ...this.tape.toGhost(identity), ...(assisted && { assisted }) };
    if (assisted || best !== sim.clock) return;
    this.enter('best', this.finish);
    this.onBest(this.finish);
  }
}
