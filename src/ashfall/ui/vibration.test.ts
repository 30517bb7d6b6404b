import { expect, test } from 'vitest';
import { isFelt } from './vibration.ts';

test('only a parry, broken poise and a level are felt', () => {
  const felt = [{ type: 'parry' }, { type: 'poiseBreak' }, { type: 'deal', name: 'level' }];
  const others = ['hit', 'block', 'guardBreak', 'death', 'land', 'pickup', 'rest'].map((type) => ({ type }));
  expect([...felt, ...others, { type: 'deal', name: 'kindle' }].filter(isFelt)).toEqual(felt);
});
