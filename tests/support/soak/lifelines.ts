// Asks a level's graph of ways about a world that is being played. Random play rolls, plunges and is knocked about, so
// it comes to places that `check` never does.

import { Survey } from '../../../src/ashfall/bot/ways/survey.ts';
import { isPassable } from '../../../src/ashfall/bot/ways/ways.ts';

export class Lifelines {
  /** By the shortcuts that are open: the spots that are known to lead to a haven. */
  settled = new Map();
  /** By those and by a place of waking: all that can be reached from it. */
  onward = new Map();

  constructor(course) {
    const survey = new Survey(course);
    const shrines = course.level.wayshrines.flatMap((_, index) => survey.spotsToUse('wayshrine', index));
    const ends = [...survey.reached].filter((spot) => spot.on === 'goal');
    this.survey = survey;
    this.havens = shrines.length > 0 ? [...shrines, ...ends] : [survey.spawn, ...ends];
  }

  openIn({ flags }) {
    return this.survey.course.level.shortcuts.map(({ key }) => key).filter((key) => flags.includes(key));
  }

  /** Whether the knight, who stands on the ground, can get to a Wayshrine or the goal; in a level with none, the spawn. */
  leadsHome(world) {
    const { survey, havens, settled } = this;
    const { standIn } = survey.ways;
    standIn.become(world);
    const spot = standIn.spots.of(standIn.scene.world.knight);
    const open = this.openIn(world);
    const key = open.join();
    if (!settled.has(key))
      settled.set(
        key,
        survey.leadingTo(havens, (link) => isPassable(link, open)),
      );
    if (settled.get(key).has(spot)) return true;
    const around = survey.explore(spot, { flags: open });
    if (!havens.some((haven) => around.has(haven))) return false;
    settled.get(key).add(spot);
    return true;
  }

  /** Whether he can get near enough to his bloodstain from where he will wake. */
  leadsToBloodstain(world, { level, rules }) {
    const { survey, onward } = this;
    const { x, y } = world.bloodstain;
    const waking = level.wayshrines[world.wayshrine] ?? level.spawn;
    const open = this.openIn(world);
    const key = [waking.x, waking.y, ...open].join();
    if (!onward.has(key)) onward.set(key, [...survey.explore(survey.ways.spotBelow(waking), { flags: open })]);
    return onward
      .get(key)
      .some((spot) => Math.max(Math.abs(spot.x - x), Math.abs(spot.y - y)) <= rules.reach.bloodstain);
  }
}
