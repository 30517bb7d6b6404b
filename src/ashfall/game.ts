import type { Game } from '../shell/game.ts';
import { formatTimePlayed } from '../shell/time.ts';
import { FIRST_AREA } from './campaign/areas.ts';
import { type Campaign, startingAt } from './campaign/campaign.ts';
import { startCampaign } from './campaign/rematch.ts';
import { SAVE_FORMAT } from './campaign/save.ts';
import { ACTION } from './sim/actions.ts';
import { attackPhase, isAlive, isBoss } from './sim/fighter.ts';
import { inReach } from './sim/world/interact.ts';
import { BINDINGS } from './ui/bindings.ts';
import { layoutOf } from './ui/layout.ts';
import { assistDue, MENUS, restartWarning } from './ui/menus/menus.tsx';
import { ICONS, TOUCH_LAYOUT } from './ui/touch.ts';
import { isFelt } from './ui/vibration.ts';
import { createView } from './view/view.ts';

export const ASHFALL: Game<Campaign> = {
  title: 'Ashfall',
  firstLevel: FIRST_AREA,
  actions: ACTION,
  toggles: { sprint: ['sprint'], block: ['block'] },
  bindings: BINDINGS,
  touchLayout: TOUCH_LAYOUT,
  icons: ICONS,
  saves: SAVE_FORMAT,
  budgets: { draws: 20, triangles: 250_000, megabytes: 60 },
  restartWarning,
  menus: MENUS,
  commandDue: assistDue,
  start: startCampaign,
  startingAt,
  levelOf: (save) => save.area,
  vibration: ({ sim }) => (sim.events.some(isFelt) ? 1 : 0),
  offers: (control, { sim, course }) =>
    control !== 'interact' || !isAlive(sim.knight) || (inReach(sim, course)?.kind ?? 'barred') !== 'barred',
  needsSteadyPicture: ({ sim, course }) =>
    sim.enemies.some((enemy) => isBoss(enemy, course) && attackPhase(enemy, course) === 'windUp'),
  createView,
  layout: layoutOf,
  loadDrill: () => import('./coach/drill.ts'),
  loadCoach: () => import('./coach/coach.ts'),
  loadSound: () => import('./sound/sound.ts'),
  loadReader: () => import('./level/open.ts'),

  describe: ({ area, character, embers, completions, deaths, ticksPlayed, renewals }, text, nameOf) => [
    [text('ashfall.area'), nameOf(area) + (renewals ? ` +${renewals}` : '')],
    [text('ashfall.character.title'), text('ashfall.level', { level: character?.stats.level ?? 1 })],
    [text('progress.played'), formatTimePlayed(ticksPlayed)],
    [text('ashfall.embers'), embers],
    [text('progress.completions'), completions],
    [text('progress.deaths'), deaths],
  ],
};
