import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { models } from '../../../../../tests/support/ashfall-cast.ts';
import { rehearse, rules } from '../../../../../tests/support/rehearsals.ts';
import { cuesOf } from '../../../../../tools/sheet/cues.ts';

/** Metres by which a corner may dip into the road, whose stones are no flatter than this. */
const GRAZE = 0.04;
const RIGID = /^(weapon|offWeapon|sheath|offSheath|shield|flask)$/;
/** A clip may plant a weapon in the ground, or drop it there. */
const WORN = /^(sheath|offSheath|shield|flask)$/;

/** What `look` gives for the knight's puppet on each tick of a row of the contact sheet. */
const film = ({ weapon, facing = 1, ...gear }, row, look) =>
  Array.from(rehearse({ subject: weapon, gear, facing }, cuesOf(weapon, rules)[row]), ({ cast, actor }) => {
    cast.draw();
    return look(actor.animator.puppet);
  });

/** The vertices of what does not bend, each in the frame of its bone. */
function rigidPoints({ geometry, bones, boneInverses }) {
  const { position, skinIndex } = geometry.attributes;
  return Array.from({ length: position.count }, (_, i) => skinIndex.getX(i)).flatMap((bone, i) => {
    const { name } = bones[bone];
    if (!RIGID.test(name)) return [];
    return { name, point: new Vector3().fromBufferAttribute(position, i).applyMatrix4(boneInverses[bone]) };
  });
}

describe.each([
  { weapon: 'longsword', shield: 'kite', armour: 'plate' },
  { weapon: 'longsword', shield: 'tower', armour: 'leathers', facing: -1 },
  { weapon: 'greatsword', shield: 'tower', armour: 'bulwark' },
  { weapon: 'spear', shield: 'buckler', armour: 'leathers' },
  { weapon: 'twinblades', shield: 'kite', armour: 'plate', facing: -1 },
])('with the $weapon and the $shield', (gear) => {
  const points = [gear.weapon, gear.shield, gear.armour].flatMap((item) => rigidPoints(models[item]));
  const gap = (puppet, one, other) => puppet.joint(one).position.distanceTo(puppet.joint(other).position);

  test.each([
    { row: 'roll', parts: RIGID },
    { row: 'hardLand', parts: WORN },
    { row: 'death', parts: WORN },
  ])('nothing that he carries enters the floor in a $row', ({ row, parts }) => {
    const sunk = {};
    const place = new Vector3();
    film(gear, row, ({ joints }) => {
      const frames = new Map(joints.map(({ bind, drawn }) => [bind.name, drawn]));
      for (const { name, point } of points) {
        const { y } = place.copy(point).applyMatrix4(frames.get(name));
        if (y < -GRAZE && parts.test(name)) sunk[name] = Math.min(y, sunk[name] ?? 0);
      }
    });
    expect(sunk).toEqual({});
  });

  test('on a ladder his weapon is put away, and his shield is on his back', () => {
    const gaps = film(gear, 'rung', (puppet) => [gap(puppet, 'weapon', 'sheath'), gap(puppet, 'shield', 'back')]);
    expect(Math.max(...gaps.at(-1))).toBeLessThan(0.01);
  });

  test('the flask goes from his belt to his helm and back when he drinks', () => {
    const gaps = film(gear, 'drink', (puppet) => gap(puppet, 'flask', 'head'));
    expect(Math.min(...gaps)).toBeLessThan(0.3);
    expect(Math.min(gaps[0], gaps.at(-1))).toBeGreaterThan(0.45);
  });
});
