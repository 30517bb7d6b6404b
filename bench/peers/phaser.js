// Phaser's Arcade world alone, with no Game and no page, colliding through its R-tree as a static group does.

import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { BODY, BOXES, PEER_TUNING, START } from '../tick/scene.js';

const require = createRequire(import.meta.url);
const arcade = (file) => require(join(dirname(require.resolve('phaser/package.json')), 'src/physics/arcade', file));

export function create() {
  const [World, Body, StaticBody, { STATIC_BODY }] = ['World', 'Body', 'StaticBody', 'const'].map(arcade);
  const world = new World({ sys: { scale: { width: 6400, height: 720 } } }, { gravity: { y: PEER_TUNING.gravity } });
  const solids = BOXES.map(([left, top, width, height]) => {
    const solid = Object.assign(new StaticBody(world), { width, height, halfWidth: width / 2, halfHeight: height / 2 });
    solid.position.set(left, top);
    solid.updateCenter();
    return world.add(solid);
  });
  const body = new Body(world);
  body.setSize(BODY.width, BODY.height, false);
  body.position.set(START.x - BODY.width / 2, START.y - BODY.height / 2);
  world.add(body);
  const members = new Set(solids.map((solid) => solid.gameObject));
  world.addCollider(body, {
    isParent: true,
    physicsType: STATIC_BODY,
    collisionCategory: 1,
    collisionMask: 1,
    getLength: () => solids.length,
    contains: (object) => members.has(object),
  });
  return {
    step(direction, jump) {
      body.velocity.x = direction * PEER_TUNING.run;
      if (jump && body.blocked.down) body.velocity.y = -PEER_TUNING.jump;
      world.singleStep();
    },
    centre: () => [body.x + BODY.width / 2, body.y + BODY.height / 2],
  };
}
