// Thorns, rot water, wind and storms, on the picture of an area.

import type { Level } from '../../../ashfall/level/level.ts';
import type { Wind } from '../../../ashfall/level/wind.ts';
import { DT } from '../../../core/ticks.ts';
import { COLOUR, type Sheet } from '../sheet.ts';
import { element, type Markup } from '../svg.ts';

export const WILD_COLOUR = { thorns: '#d9744f', rot: '#a6c832', wind: '#b8f1ff', storm: '#b79cff' };

function drawWind(wind: Wind, sheet: Sheet): Markup[] {
  const { left, right, top, force, period } = wind;
  const { x, y } = sheet.place({ x: (left + right) / 2, y: top });
  const gusts = period > 0 ? ` every ${Number((period * DT).toFixed(1))} s` : '';
  return [
    sheet.rectangle(wind, { opacity: 0.1 }),
    element(
      'text',
      { x, y: y + 14, fill: COLOUR.faint, 'font-size': 12, 'text-anchor': 'middle' },
      `${force < 0 ? '←' : '→'} ${Math.abs(force)} m/s${gusts}`,
    ),
  ];
}

/** They lie behind the rock. */
export const drawWilds = ({ thorns, rotWaters, winds, storms }: Level, sheet: Sheet): Markup[] => [
  ...storms.map((box) => sheet.rectangle(box, { fill: WILD_COLOUR.storm, opacity: 0.1 })),
  element(
    'g',
    { fill: WILD_COLOUR.wind },
    winds.map((wind) => drawWind(wind, sheet)),
  ),
  ...rotWaters.map((box) => sheet.rectangle(box, { fill: WILD_COLOUR.rot, opacity: 0.8 })),
  ...thorns.map((box) => sheet.rectangle(box, { fill: WILD_COLOUR.thorns, opacity: 0.7, rx: 4 })),
];
