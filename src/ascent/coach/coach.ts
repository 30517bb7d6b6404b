import { effect, signal, untracked } from '@preact/signals';
import { type ComponentType, h } from 'preact';
import type { InputFrame } from '../../core/input.ts';
import type { Coach } from '../../shell/coach.ts';
import type { Shell } from '../../shell/shell.ts';
import { Store } from '../../shell/storage/store.ts';
import type { Visit } from '../../shell/visit.ts';
import type { Campaign } from '../campaign/campaign.ts';
import { eraseGhosts, fetchGhost, keepGhost } from '../ghosts/gallery.ts';
import { readGhost } from '../ghosts/ghost.ts';
import { hasProof, Proofs } from '../ghosts/proofs.ts';
import { Race, RIVALS, type Rival } from '../ghosts/race.ts';
import type { Scene } from '../view/scene.ts';
import type { AscentView } from '../view/view.ts';
import type { Desk, Tutor } from './desk.ts';
import { CoachHud, Verdict } from './hud.tsx';
import { Lesson } from './lesson.ts';
import { GhostMenu, PracticeMenu, showMe } from './menus.tsx';

const REMEMBERED = 'rival';

const UNREADABLE = { newer: 'ascent.ghost.newer', damaged: 'ascent.ghost.damaged' };

/** Gives each visit a lesson, and finds its ghosts: in storage, on the server and in links. */
class AscentCoach implements Tutor {
  readonly parts = { Hud: this.part(CoachHud), Verdict: this.part(Verdict) };
  readonly offers = {
    showMe: () => void (this.lesson.value && showMe(this.shell, this.lesson.value, this.proofs)),
    practice: h(this.part(PracticeMenu), null),
    ghost: h(this.part(GhostMenu), null),
  };
  private readonly lesson = signal<Lesson | undefined>(undefined);
  private readonly aids = { practice: signal(false), hitboxes: signal(false) };
  private readonly proofs = new Proofs();
  private readonly store = new Store('ascent', () => localStorage);
  private preferred = RIVALS.find((rival) => rival === this.store.read(REMEMBERED)) ?? 'best';

  constructor(private readonly shell: Shell) {
    const { session, saves, view } = shell;
    effect(() => {
      const visit = session.visit.value as Visit<Campaign> | undefined;
      const { scene } = view as AscentView;
      this.lesson.value = visit && scene && session.playing ? untracked(() => this.begin(visit, scene)) : undefined;
    });
    effect(() => {
      if (session.paused.value) this.lesson.peek()?.handBack();
    });
    const emptied = new Set<number>();
    effect(() => {
      saves.changes.value;
      saves.slots.forEach(({ state, data }, slot) => {
        if (state !== 'empty' || data !== undefined) emptied.delete(slot);
        else if (!emptied.has(slot)) void eraseGhosts(slot).then(() => emptied.add(slot));
      });
    });
  }

  get still(): boolean {
    return this.lesson.value?.still ?? false;
  }

  get practising(): boolean {
    return this.aids.practice.value;
  }

  get justReturned(): boolean {
    return this.lesson.value?.justReturned ?? false;
  }

  get ghost(): unknown {
    return this.lesson.value?.race.finish;
  }

  steer(frame: InputFrame): InputFrame | undefined {
    return this.lesson.value?.steer(frame);
  }

  observe(): void {
    this.lesson.value?.observe();
  }

  private part(Part: ComponentType<Desk>): ComponentType {
    return () => {
      const lesson = this.lesson.value;
      if (!lesson) return null;
      const { visit, race } = lesson;
      const rivals = RIVALS.filter((rival) =>
        rival === 'proof' ? racesProof(visit) : rival !== 'friend' || race.ghosts.value.friend,
      );
      const choose = (rival: Rival) => this.choose(lesson, rival);
      return h(Part, { lesson, aids: this.aids, rivals, choose });
    };
  }

  private begin(visit: Visit<Campaign>, scene: Scene): Lesson {
    const { devices, saves, notice, text } = this.shell;
    const place = visit.kind === 'saved' && { slot: saves.slots.indexOf(saves.current), level: visit.id };
    // The save is written later in the same tick. If that fails, the stored ghost is still the stored time's.
    const race = new Race(visit.campaign, (ghost) =>
      queueMicrotask(() => place && !saves.failing.value && void keepGhost(place, ghost)),
    );
    const lesson = new Lesson(visit, race, scene, this.aids, () => devices.untoggle());
    if (place) {
      // A ghost of any other time is of progress that has since been replaced.
      void fetchGhost(place).then((ghost) => {
        if (ghost?.ticks === visit.campaign.state.record.best) race.enter('best', ghost);
      });
    }
    const friend = visit.ghost === undefined ? undefined : readGhost(visit.ghost);
    if (typeof friend === 'string') notice.value = { line: text(UNREADABLE[friend]) };
    if (typeof friend === 'object') {
      race.enter('friend', friend);
      race.rival.value = 'friend';
    } else void this.field(lesson, this.preferred === 'proof' && !racesProof(visit) ? 'best' : this.preferred);
    return lesson;
  }

  private choose(lesson: Lesson, rival: Rival): void {
    void this.field(lesson, rival);
    if (rival === 'friend') return;
    this.preferred = rival;
    this.store.write(REMEMBERED, rival);
  }

  private async field({ race, visit }: Lesson, rival: Rival): Promise<void> {
    const { notice, text } = this.shell;
    race.rival.value = rival;
    if (rival !== 'proof' || race.ghosts.value.proof) return;
    const proof = await this.proofs.of(visit.id);
    if (proof) race.enterProof(proof);
    if (!race.ghosts.value.proof) notice.value = { line: text('ascent.show.missing') };
  }
}

export const createCoach = (shell: Shell): Coach => new AscentCoach(shell);

/** From anywhere but the level's own spawn, it would be no race. */
const racesProof = ({ id, at }: Visit<Campaign>): boolean => hasProof(id) && !at;
