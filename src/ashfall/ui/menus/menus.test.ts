import { expect, test } from 'vitest';
import { floor } from '../../../../tests/support/fights.ts';
import { ashfall } from '../../../../tests/support/maps.ts';
import { begin, reload } from '../../../../tests/support/pilgrim.ts';
import { restartWarning } from './menus.tsx';

test.each([
  [5, 'ashfall/village', 'ashfall.restart.bloodstain'],
  [5, 'ashfall/thornwood', 'ashfall.restart.bloodstain'],
  [0, 'ashfall/village', 'ashfall.restart.journey'],
  [5, undefined, 'ashfall.restart.journey'],
])('with %i Embers and a bloodstain in %s, a restart warns with %s', (embers, area, warning) => {
  const player = begin([ashfall.spawn(), floor]);
  const bloodstain = area && { area, place: { x: 9, y: 0 }, embers: 70 };
  reload(player, { ...player.campaign.save, embers, bloodstain });
  expect(restartWarning(player.campaign)).toBe(warning);
});
