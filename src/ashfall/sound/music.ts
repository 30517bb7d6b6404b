import pieces from '../../../content/ashfall/sound/music.json';
import { contains } from '../../core/geometry.ts';
import { countDown } from '../../core/maths.ts';
import { DT, toTicks } from '../../core/ticks.ts';
import type { Piece } from '../../shell/sound/catalogue.ts';
import type { Change, Mix } from '../../shell/sound/deck.ts';
import type { Mixer } from '../../shell/sound/mixer.ts';
import type { Soundtrack } from '../../shell/sound/soundtrack.ts';
import type { Campaign } from '../campaign/campaign.ts';
import { bossName } from '../level/rules/enemy.ts';
import { ENDING, type MoodRules } from '../level/rules/moods.ts';
import type { Rules } from '../level/rules/rules.ts';
import { originalOf } from '../level/rules/variants.ts';
import { isAlive, isBoss } from '../sim/fighter.ts';
import type { Enemy } from '../sim/state.ts';
import { moodCurve } from '../view/stage/mood-blend.ts';

type Watched = Pick<Campaign, 'sim' | 'course'>;

/** What the music is about, and the seconds that it takes to turn to it. */
const TURNS = {
  title: 2,
  roaming: 4,
  musing: 6,
  fighting: 0.8,
  resting: 2.5,
  boss: 0.6,
  slain: 1,
  dead: 1.5,
  leaving: 1.5,
  ending: 4,
};

type Subject = keyof typeof TURNS;

/** Seconds in which a boss's theme turns to his next phase. */
const NEXT_PHASE = 1.2;
/** Metres within which an enemy who has seen the knight makes it a fight. */
const THREAT = 14;
/** Ticks for which the drums outlast a fight, so that they do not come and go between one enemy and the next. */
const WARINESS = toTicks(6);
/** Ticks. A shorter rest than this does not interrupt the area's music. */
const SETTLING = toTicks(1);
/** Ticks. The area comes back under the last of the requiem's echo. */
const MOURNING = toTicks(pieces.requiem.seconds - TURNS.roaming);
/** The melody rests for one lap of an area's piece in every so many, so that it does not wear thin. */
const LAPS = 3;
/** The picture snaps to a mood on a respawn, and sound follows as fast as it can without a jolt. */
const SNAP: Change = { seconds: 0.4 };
/** A voice is cut off, and does not fade. */
const SILENCING: Change = { seconds: 0.3 };
/** The share of the harp that gives way to the drums. */
const HARP_YIELDS = 0.6;

const PIECES: Record<string, Piece> = pieces;

/** Every stem, but for those that a boss keeps for his other phases. */
const whole = (piece: string, phase = 0): Mix =>
  Object.fromEntries(
    Object.entries(PIECES[piece].stems).map(([stem, { phases }]) => [stem, Number(phases?.includes(phase) ?? true)]),
  );

/** One who has yet to be given a theme borrows Ser Cadwyn's. */
function themeOf({ kind, phase }: Enemy, rules: Rules): string {
  const name = bossName(originalOf(kind, rules), rules);
  if (phase > 0 && Object.hasOwn(PIECES, `${name}-rage`)) return `${name}-rage`;
  return Object.hasOwn(PIECES, name) ? name : 'cadwyn';
}

/** A stem that is named for a part of the boss is heard only while he lives. The rest make up the power that is lost. */
function survivors(mix: Mix, { sim, course: { rules } }: Watched): Mix {
  const lives = (stem: string) => sim.enemies.some((enemy) => isAlive(enemy) && originalOf(enemy.kind, rules) === stem);
  const stems = Object.keys(mix);
  const left = stems.filter((stem) => !Object.hasOwn(rules.enemies, stem) || lives(stem));
  return Object.fromEntries(left.map((stem) => [stem, mix[stem] * Math.sqrt(stems.length / left.length)]));
}

/** Every area has a drone, so a mood that has nothing else need not change the piece. */
const onlyDrones = ({ music }: MoodRules) => Object.keys(music).every((stem) => stem === 'drone');

/** The guardrooms of the ramparts borrow the Court's mood for its still air, and must not give away its tune. */
function scoredMood({ sim: { mood, knight }, course: { level, rules } }: Watched): MoodRules {
  const onRamparts = level.scenery.districts.find((district) => contains(district, knight))?.style === 'keep';
  return rules.moods[mood === 'court' && onRamparts ? 'bastion' : mood];
}

const fightingMix = ({ music, fight }: MoodRules): Mix => ({
  ...music,
  harp: (music.harp ?? 0) * (1 - HARP_YIELDS * fight),
  battle: Math.max(music.battle ?? 0, fight),
});

const isRoused = (enemy: Enemy) => enemy.state !== 'idle' && isAlive(enemy);

/** Chooses Ashfall's music and its reverb. */
export class Music implements Soundtrack<Watched> {
  private subject: Subject = 'title';
  private area = 'village';
  private boss = { theme: 'cadwyn', phase: 0 };
  private wary = 0;
  private mourning = 0;
  private settling = SETTLING;

  constructor(private readonly mixer: Mixer) {}

  show(watched: Watched, playing: boolean): void {
    this.area = watched.course.rules.moods[watched.sim.mood].piece;
    this.wary = 0;
    this.mourning = 0;
    this.settling = SETTLING;
    this.subject = playing ? this.subjectOf(watched) : 'title';
    this.play(watched, { seconds: TURNS.title });
  }

  observe(watched: Watched): void {
    const { sim, course } = watched;
    this.wary = countDown(this.wary);
    this.mourning = countDown(this.mourning);
    this.settling = sim.visiting === 'wayshrine' ? countDown(this.settling) : SETTLING;
    let change: Change | undefined;
    for (const event of sim.events) {
      if (event.type === 'mood') change = { seconds: event.ticks * DT, curve: moodCurve };
      else if (event.type === 'silenced') change = SILENCING;
      else if (event.type === 'respawn') change = SNAP;
      else if (event.type === 'death' && event.fighter > 0 && isBoss(sim.enemies[event.fighter - 1], course))
        this.mourning = MOURNING;
    }
    const { boss } = this;
    const subject = this.subjectOf(watched);
    if (subject === this.subject && boss !== this.boss) change ??= { seconds: NEXT_PHASE };
    if (subject === this.subject && !change) return;
    this.subject = subject;
    this.play(watched, change ?? { seconds: TURNS[subject] });
  }

  private subjectOf({ sim, course }: Watched): Subject {
    const { knight } = sim;
    if (sim.finished && sim.departure) return 'leaving';
    if (sim.finished) return course.level.tale === 'bastion' ? 'ending' : 'title';
    if (this.mourning > 0) return 'slain';
    if (course.rules.moods[sim.mood].piece === ENDING) return 'ending';
    if (!isAlive(knight)) {
      this.wary = 0;
      return 'dead';
    }
    if (this.settling === 0) return 'resting';
    for (const enemy of sim.enemies.filter(isRoused)) {
      if (isBoss(enemy, course)) {
        const theme = themeOf(enemy, course.rules);
        if (theme !== this.boss.theme || enemy.phase !== this.boss.phase) this.boss = { theme, phase: enemy.phase };
        return 'boss';
      }
      if (Math.hypot(enemy.x - knight.x, enemy.y - knight.y) < THREAT) this.wary = WARINESS;
    }
    if (this.wary > 0) return 'fighting';
    return Math.floor((sim.tick * DT) / PIECES[this.area].seconds) % LAPS === LAPS - 1 ? 'musing' : 'roaming';
  }

  private cueFor(mood: MoodRules, watched: Watched): [piece: string, mix: Mix] {
    const { area, boss } = this;
    switch (this.subject) {
      case 'title':
        return ['title', whole('title')];
      case 'ending':
        return [ENDING, whole(ENDING)];
      case 'roaming':
        return [area, mood.music];
      case 'musing':
        return [area, { ...mood.music, melody: 0 }];
      case 'fighting':
        return [area, fightingMix(mood)];
      case 'dead':
      case 'leaving':
        return [area, { drone: 1 }];
      case 'resting':
        return ['wayshrine', whole('wayshrine')];
      case 'boss':
        return [boss.theme, survivors(whole(boss.theme, boss.phase), watched)];
      case 'slain':
        return ['requiem', whole('requiem')];
    }
  }

  private play(watched: Watched, { seconds = 0, curve }: Change): void {
    const { sim, course } = watched;
    const mood = course.rules.moods[sim.mood];
    if (!onlyDrones(mood)) this.area = mood.piece;
    const [piece, mix] = this.cueFor(scoredMood(watched), watched);
    this.mixer.music.play(piece, mix, { seconds, curve, resume: piece === this.area || piece === 'wayshrine' });
    this.mixer.setReverb(mood.reverb, seconds, curve);
  }
}
