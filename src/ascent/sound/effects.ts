import type { Mixer } from '../../shell/sound/mixer.ts';
import type { Soundtrack } from '../../shell/sound/soundtrack.ts';
import type { Campaign } from '../campaign/campaign.ts';
import { medalFor } from '../campaign/medals.ts';
import { EVENT } from '../sim/state.ts';
import { hearChase } from './chase.ts';
import { hearPieces } from './pieces.ts';
import { RunnerSounds } from './runner.ts';
import { Stage } from './stage.ts';

/** All of Ascent's sound that has a cause in the level, heard from where the runner is. */
export class Effects implements Soundtrack<Campaign> {
  private level?: { stage: Stage; runner: RunnerSounds; partway: boolean };

  constructor(private readonly mixer: Pick<Mixer, 'listener' | 'load' | 'play'>) {}

  show({ sim, course }: Campaign, _playing: boolean, partway: boolean): void {
    void this.mixer.load();
    const stage = new Stage(this.mixer, sim, course);
    this.level = { stage, runner: new RunnerSounds(stage), partway };
  }

  observe({ sim, assisted, catalogue, id }: Campaign): void {
    if (!this.level) return;
    const { stage, runner, partway } = this.level;
    this.mixer.listener.x = sim.runner.x;
    this.mixer.listener.y = sim.runner.y;
    runner.observe();
    hearPieces(stage);
    hearChase(stage);
    const medal = sim.events & EVENT.goal && !assisted && !partway && medalFor(sim.clock, catalogue[id]?.medals);
    if (medal) stage.playInKey(`medal.${medal}`);
  }
}
