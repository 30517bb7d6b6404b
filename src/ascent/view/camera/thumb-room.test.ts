import { expect, test } from 'vitest';
import { ascent, library } from '../../../../tests/support/maps.ts';
import { TOUCH_LAYOUT } from '../../ui/touch.ts';
import { VIEW_HEIGHT } from '../stage/shaders.ts';
import { surveyLevel } from '../terrain/survey.ts';
import { Camera } from './camera.ts';
import { withThumbRoom } from './thumb-room.ts';

const { open, spawn, solid, box } = ascent;
const PHONES = [
  { width: 667, height: 375, inset: 10 },
  { width: 844, height: 390, inset: 47 },
];

test.each(['01', '12', '17'])("on a phone, level %s begins clear of the left thumb's buttons", (number) => {
  const { course, sim } = library.open(`ascent/${number}`);
  const { floors } = surveyLevel(course.level, course.rules.body.height);
  for (const { width, height, inset } of PHONES) {
    const scale = height / VIEW_HEIGHT;
    const sight = new Camera(course, floors, width / scale, sim, withThumbRoom(course.level)).at(1);
    const { x, size } = TOUCH_LAYOUT.right;
    expect((sim.runner.x - sim.runner.halfWidth - sight.left) * scale).toBeGreaterThan(inset + x + size / 2);
  }
});

test('a frame with no wall behind the spawn is kept to', () => {
  const { level } = open(spawn(), solid(-900, 900, -100, 0), box('frame', -100, 4000, -100, 900)).campaign.course;
  expect(withThumbRoom(level)).toEqual(level.frame);
});
