// Ashfall's fighters without a GPU: a level played through the real simulation, and watched by the real cast.

import { Vector3 } from 'three';
import { toGlb } from '../../src/ashfall/art/bodies/glb.ts';
import { buildHusk } from '../../src/ashfall/art/bodies/husk/husk.ts';
import { buildKnight } from '../../src/ashfall/art/bodies/knight/knight.ts';
import { readModel } from '../../src/ashfall/view/cast/model.ts';
import { Troupe } from '../../src/ashfall/view/cast/troupe.ts';
import { Lighting } from '../../src/ashfall/view/stage/lighting.ts';
import { VILLAGE_MOOD } from '../../src/ashfall/view/stage/mood.ts';
import { replay } from '../../src/core/replay.ts';
import { parseScript } from '../../src/core/script.ts';

const baked = async (body) => readModel((await toGlb(body)).slice().buffer);

export const models = { knight: await baked(buildKnight()), husk: await baked(await buildHusk()) };

/** The ball of a foot, in the frame of its bone. */
const BALL = new Vector3(0, -0.09, 0.22);

export function watch({ campaign }, comfort = { flashes: 1 }) {
  const troupe = new Troupe(models, new Lighting(VILLAGE_MOOD), comfort);
  troupe.show(campaign.course, campaign.sim);
  troupe.draw(1);
  const [effects, ...bodies] = troupe.root.children;
  const matrixOf = (name, id) =>
    bodies[id].skeleton.bones[models[id === 0 ? 'knight' : 'husk'].bones.findIndex((bone) => bone.name === name)]
      .matrixWorld;

  function play(script, look = () => undefined, { draw = true } = {}) {
    const steps = parseScript(script.replaceAll('/', '\n'), campaign.vocabulary);
    return Array.from(replay(steps, campaign), () => {
      troupe.observe(campaign.sim);
      if (draw) troupe.draw(1);
      return look(campaign.sim);
    });
  }

  return {
    troupe,
    bodies,
    world: campaign.sim,
    /** Returns what `look` gives after each tick. Lines of the script may be parted by `/`. */
    play,

    /** Holds actions until the world passes a test; fails if it never does. */
    until(actions, test, options = {}) {
      for (let tick = 0; tick < 2000; tick++) if (play(`1,${actions}`, test, options)[0]) return;
      throw new Error(`"${test}" never held`);
    },

    // Places are in the world, as last drawn, for the fighter with this id.
    bone: (name, id = 0) => new Vector3().setFromMatrixPosition(matrixOf(name, id)),
    balls: (id = 0) => ['footL', 'footR'].map((foot) => BALL.clone().applyMatrix4(matrixOf(foot, id))),
    pose: (id = 0) => bodies[id].skeleton.bones.map((bone) => new Vector3().setFromMatrixPosition(bone.matrixWorld)),

    effectsOf(id) {
      const [flash, dissolve, glow] = bodies[id].material.uniforms.effects.value;
      return { flash, dissolve, glow };
    },

    /** How many quads of a shape were last drawn. */
    quads(shape) {
      const { drawRange, attributes } = effects.geometry;
      return Array.from({ length: drawRange.count / 6 }, (_, i) => attributes.shape.getX(i * 4)).filter(
        (drawn) => drawn === shape,
      ).length;
    },
  };
}

/** The furthest that any bone moves between two poses. */
export const furthest = (from, to) => Math.max(...from.map((place, i) => place.distanceTo(to[i])));
