// Both games' whole ticks, on maps that go through the real reader.

import { ACTION } from '../../src/ascent/sim/actions.ts';
import { copyRun } from '../../src/ascent/sim/copy.ts';
import { ashfall, library, mapText } from '../../tests/support/maps.ts';
import { BODY, BOXES, START } from './scene.js';

/** Ticks. The peers' jump needs only a press; ours rises for as long as it is held. */
const JUMP_HELD = 20;

function steered(campaign, extra) {
  let jumping = 0;
  return (direction, jump) => {
    jumping = jump ? JUMP_HELD : Math.max(0, jumping - 1);
    campaign.step((direction > 0 ? ACTION.right : ACTION.left) | (jumping > 0 ? extra : 0));
  };
}

/** `copies` lays the scene out that many times, side by side. */
function ascent(copies) {
  const solids = Array.from({ length: copies }, (_, copy) =>
    BOXES.map(([x, y, width, height]) => ({ type: 'solid', x: x + copy * 6500, y, width, height })),
  );
  const campaign = library.openMap(mapText([{ type: 'spawn', x: START.x, y: START.y + BODY.height / 2 }, ...solids]));
  return {
    step: steered(campaign, ACTION.jump),
    centre: () => [campaign.sim.runner.x, -campaign.sim.runner.y - BODY.height / 2],
    copy: () => copyRun(campaign.sim),
  };
}

const ROSTER = ['husk', 'gravewretch', 'cultist', 'warden', 'bell_bearer'];

/** The knight swings at enemies of every kind that close in from both sides; when he dies they all start again. */
function fight(count) {
  const enemies = Array.from({ length: count }, (_, i) =>
    ashfall.point('enemy', (i % 2 ? -1 : 1) * (2 + i * 0.6), 0, {
      kind: i === 10 ? 'cadwyn' : ROSTER[i % ROSTER.length],
    }),
  );
  const { campaign } = ashfall.open(ashfall.spawn(0, 0, { might: 1 }), ashfall.solid(-40, 40, -2, 0), enemies);
  for (const kind of Object.values(campaign.course.rules.enemies)) kind.hp = Number.MAX_SAFE_INTEGER;
  return {
    step: (_, swing) => campaign.step(swing ? campaign.vocabulary.actions.light : 0),
    copy: () => structuredClone(campaign.sim),
  };
}

export const create = (game, size) => (game === 'ascent' ? ascent : fight)(Number(size));
