// Rapier's character controller and a step of its world, in metres with y up.

import RAPIER from '@dimforge/rapier2d-deterministic-compat';
import { BODY, BOXES, DT, PEER_TUNING, START } from '../tick/scene.js';

const PIXELS = 50;
const GAP = 0.005;

const cuboid = (width, height) => RAPIER.ColliderDesc.cuboid(width / 2 / PIXELS, height / 2 / PIXELS);

export async function create() {
  await RAPIER.init();
  const world = new RAPIER.World({ x: 0, y: 0 });
  for (const [left, top, width, height] of BOXES) {
    world.createCollider(
      cuboid(width, height).setTranslation((left + width / 2) / PIXELS, -(top + height / 2) / PIXELS),
    );
  }
  const body = world.createRigidBody(
    RAPIER.RigidBodyDesc.kinematicPositionBased().setTranslation(START.x / PIXELS, -START.y / PIXELS),
  );
  const collider = world.createCollider(cuboid(BODY.width, BODY.height), body);
  const controller = world.createCharacterController(GAP);
  world.step();
  let vy = 0;
  let grounded = false;
  return {
    step(direction, jump) {
      vy = jump && grounded ? -PEER_TUNING.jump : vy + PEER_TUNING.gravity * DT;
      const wanted = { x: (direction * PEER_TUNING.run * DT) / PIXELS, y: (-vy * DT) / PIXELS };
      controller.computeColliderMovement(collider, wanted);
      const moved = controller.computedMovement();
      const { x, y } = collider.translation();
      grounded = vy >= 0 && controller.computedGrounded();
      if (grounded || (vy < 0 && moved.y < wanted.y - GAP)) vy = 0;
      body.setNextKinematicTranslation({ x: x + moved.x, y: y + moved.y });
      world.step();
    },
    centre: () => [collider.translation().x * PIXELS, -collider.translation().y * PIXELS],
    copy: () => world.takeSnapshot(),
  };
}
