// Ascent's picture without a GPU: a level played through the real simulation and watched by the real scene.

import { ACT as DAWN } from '../../src/ascent/view/acts/dawn/dawn.ts';
import { CORNER, WORDS } from '../../src/ascent/view/paint/drawing.ts';
import { Pen } from '../../src/ascent/view/paint/pen.ts';
import { Scene } from '../../src/ascent/view/scene.ts';
import { replay } from '../../src/core/replay.ts';
import { parseScript } from '../../src/core/script.ts';

export function watch(campaign, viewWidth = 1280, comfort = { flashes: 1, theme: 'glacier' }, act = DAWN) {
  const scene = new Scene(campaign.course, campaign.sim, { act, comfort, viewWidth });
  return {
    scene,
    run: campaign.sim,

    /** Returns what `look` gives after each tick. Lines of the script may be parted by `/`. */
    play(script, look = () => undefined) {
      const steps = parseScript(script.replaceAll('/', '\n'), campaign.vocabulary);
      return Array.from(replay(steps, campaign), () => {
        scene.observe(campaign.sim);
        return look(campaign.sim);
      });
    },

    sight: (blend = 1) => ({ ...scene.camera.at(blend) }),

    /** The corners of everything that moves in front of the terrain. */
    actors(blend = 1) {
      const pen = new Pen();
      scene.paintActors(pen, scene.camera.at(blend), scene.timeline.at(blend));
      return cornersOf(pen);
    },
  };
}

export function cornersOf(pen) {
  const { floats, integers, count } = pen.finish();
  return Array.from({ length: count }, (_, i) => ({
    x: floats[i * WORDS + CORNER.x],
    y: floats[i * WORDS + CORNER.y],
    colour: integers[i * WORDS + CORNER.colour],
  }));
}
