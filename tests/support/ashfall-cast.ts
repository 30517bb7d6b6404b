// Ashfall's fighters without a GPU: a level played through the real simulation, and watched by the real cast.

import { readFileSync } from 'node:fs';
import { Box3, OrthographicCamera, Vector3 } from 'three';
import { bakeBody } from '../../bake/art.ts';
import { BODIES } from '../../src/ashfall/art/bodies/bodies.ts';
import { readModel } from '../../src/ashfall/view/cast/bodies/model.ts';
import { Troupe } from '../../src/ashfall/view/cast/troupe.ts';
import { Lighting } from '../../src/ashfall/view/stage/lighting.ts';
import { replay } from '../../src/core/replay.ts';
import { parseScript } from '../../src/core/script.ts';

export const models = {};
for (const name of Object.keys(BODIES))
  models[name] = await readModel(new Uint8Array(readFileSync(await bakeBody(name))).buffer);

/** It sees the whole of any level. */
const EVERYWHERE = new OrthographicCamera(-999, 999, 999, -999, -99, 99);

/** The point by which a foot is planted, as last drawn. */
function ballOf({ legs, toes, size }, side) {
  const ball = new Vector3(0, -legs[side].endHeight, 0.22 * size);
  if (toes[side]) ball.sub(toes[side].bind.position);
  return ball.applyMatrix4((toes[side] ?? legs[side].end).drawn);
}

export function watch({ campaign }, comfort = { flashes: 1 }, bodies = models) {
  const troupe = new Troupe(bodies, new Lighting(), comfort);
  troupe.show(campaign.course, campaign.sim);
  const draw = (blend = 1, camera = EVERYWHERE) => troupe.draw(blend, camera);
  draw();
  const effects = troupe.effects.drawing;
  const puppetOf = (id) => troupe.actors[id].animator.puppet;
  const matrixOf = (name, id) => puppetOf(id).joint(name).drawn;

  function play(script, look = () => undefined, { drawn = true } = {}) {
    const steps = parseScript(script.replaceAll('/', '\n'), campaign.vocabulary);
    return Array.from(replay(steps, campaign), () => {
      troupe.observe(campaign.sim);
      if (drawn) draw();
      return look(campaign.sim);
    });
  }

  function drawn(wanted) {
    const { position, shape, tint } = effects.geometry.attributes;
    return Array.from({ length: effects.geometry.drawRange.count / 6 }, (_, quad) => quad * 4)
      .filter((first) => shape.getX(first) === wanted)
      .map((first) => {
        const box = new Box3().setFromPoints(
          [0, 1, 2, 3].map((i) => new Vector3().fromBufferAttribute(position, first + i)),
        );
        const [centre, size] = [box.getCenter(new Vector3()), box.getSize(new Vector3())];
        return { centre, size, opacity: tint.getW(first), progress: shape.getY(first), pattern: shape.getZ(first) };
      });
  }

  return {
    troupe,
    draw,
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
    balls: (id = 0) => puppetOf(id).legs.map((_, side) => ballOf(puppetOf(id), side)),
    pose: (id = 0) => puppetOf(id).joints.map((joint) => joint.drawnAt(new Vector3())),

    skinOf: (id) => troupe.actors[id].skin,

    /** How many of each kind of body are drawn. */
    crowds() {
      const worn = troupe.crowd.drawn.map(({ model }) => model);
      return [...new Set(worn)].map((model) => worn.filter((other) => other === model).length);
    },

    /** The effects of a shape that were last drawn, and how many they are. */
    drawn,
    quads: (shape) => drawn(shape).length,
  };
}

/** The furthest that any bone moves between two poses. */
export const furthest = (from, to) => Math.max(...from.map((place, i) => place.distanceTo(to[i])));
