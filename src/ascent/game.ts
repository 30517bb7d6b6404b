import { COACH_ACTIONS } from '../shell/coach.ts';
import type { Game } from '../shell/game.ts';
import { formatTimePlayed } from '../shell/time.ts';
import { Campaign, startingAt } from './campaign/campaign.ts';
import { NEW_GAME, SAVE_FORMAT } from './campaign/save.ts';
import { ACTION } from './sim/actions.ts';
import { EVENT } from './sim/state.ts';
import { BINDINGS } from './ui/bindings.ts';
import { assistDue } from './ui/campaign/assist-due.ts';
import { MENUS } from './ui/campaign/menus.tsx';
import { layoutOf } from './ui/overview/layout.ts';
import { searchRoute } from './ui/overview/route-search.ts';
import { ICONS, TOUCH_LAYOUT } from './ui/touch.ts';
import { createView } from './view/view.ts';

function grants(control: string, { course: { may, level } }: Campaign): boolean {
  if (control === 'spin' || control === 'grapple') return may[control];
  return control !== 'item' || level.pickups.length > 0;
}

export const ASCENT: Game<Campaign> = {
  title: 'Ascent',
  firstLevel: NEW_GAME.level,
  actions: { ...ACTION, ...COACH_ACTIONS },
  toggles: { run: ['left', 'right'] },
  bindings: BINDINGS,
  touchLayout: TOUCH_LAYOUT,
  icons: ICONS,
  saves: SAVE_FORMAT,
  budgets: { draws: 12, triangles: 60_000, megabytes: 30 },
  start: (level, tuning, progress) => new Campaign(level, tuning, progress),
  menus: MENUS,
  commandDue: assistDue,
  startingAt,
  levelOf: (save) => save.level,
  vibration: ({ sim }) => (sim.events & (EVENT.death | EVENT.goal) ? 0.6 : 0),
  grants,
  offers: (control, campaign) => (control === 'item' ? campaign.sim.runner.item >= 0 : grants(control, campaign)),
  createView,
  loadSound: () => import('./sound/sound.ts'),
  loadReader: () => import('./level/open.ts'),
  loadDrill: () => import('./coach/drill.ts'),
  loadCoach: () => import('./coach/coach.ts'),
  loadRehearsal: () => import('./rehearsal.ts'),
  searchRoute,

  layout: layoutOf,

  describe({ level, records, deaths, ticksPlayed }, text, nameOf) {
    const finished = Object.keys(records).filter((id) => records[id].completions > 0);
    const highest = finished.sort().at(-1);
    return [
      [text('ascent.current'), nameOf(level)],
      [text('progress.played'), formatTimePlayed(ticksPlayed)],
      [text('ascent.highest'), highest ? nameOf(highest) : '–'],
      [text('progress.completions'), finished.reduce((sum, id) => sum + records[id].completions, 0)],
      [text('progress.deaths'), deaths],
      [text('ascent.stars'), finished.filter((id) => records[id].collected).length],
    ];
  },
};
