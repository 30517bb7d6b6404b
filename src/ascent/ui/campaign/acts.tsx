// Each act as the menus show it: a name, and a postcard of its sky.

import type { Text } from '../../../shell/text.ts';
import './acts.css';

/** Paths are in a box of 200 by 80. `light` is the brightest thing in the sky; `far` and `near` stand before it. */
const ACTS = [
  {
    numeral: 'I',
    name: 'ascent.act.dawn',
    light: 'M150 30a16 16 0 1 0 .1 0',
    far: 'M0 80V58l22-9 16 8 30-16 20 12 26-27 12 13 6-3 26 26 20-10 22 10v18z',
    near: 'M0 80V68q20-8 44-1l4-10 4 11 5-14 5 15q40 6 76-2l4-11 4 10q26-5 54 3v11z',
  },
  {
    numeral: 'II',
    name: 'ascent.act.dusk',
    light: 'M158 36a22 22 0 1 0 .1 0',
    far: 'M0 80V56h14v-8h12v12h14V44h10v14h22v-8h14v10h14V38l4-2V22h2v14l4 2v16h14V44h12v18h26V50h10v-8h10v14h18v24z',
    near: 'M0 80V68h20v-6h16v10h26v-7h18v8h30V62h14v8h22v-5h20v8h16V62h18v18z',
  },
  {
    numeral: 'III',
    name: 'ascent.act.night',
    light: 'M160 10a15 15 0 1 0 14 21 13 13 0 0 1-14-21',
    far: 'M0 80V60l24-16 14 10 22-20 22 22 32-30 14 18 6-4 22 22 22-16 22 14v20z',
    near: 'M0 80V70l12-2 5-14 5 14 5-10 5 11q50 8 116 0l6-16 6 15 5-10 5 10 30 2v10z',
  },
  {
    numeral: 'IV',
    name: 'ascent.act.storm',
    light: 'M166 0l-14 24h8l-14 30 24-36h-9l13-18z',
    far: 'M0 80V54l14-14 10 18 18-8 12 12 26-14 12 10 18-32 8 14 5-4 13 28 30-6 16-20 18 18v24z',
    near: 'M0 80V64l18 8 22-8 20 10 34-6 26 6 28-8 20 7 32-13v20z',
  },
  {
    numeral: 'V',
    name: 'ascent.act.summit',
    light: 'M156 10a19 19 0 1 0 .1 0M122 38q34 4 68-18-30 26-68 18',
    far: 'M0 80V70q100-26 200 0v10z',
    near: 'M18 52h38l-8 9-7 3-5 10-7-11zM84 62h30l-7 7-7 9-6-9zM160 60h22l-6 6-5 8-5-8z',
  },
];

/** Acts count from 1. One beyond the last is shown as the last. */
const actAt = (act: number) => ACTS[Math.min(act, ACTS.length) - 1];

export const actNumber = (act: number, text: Text): string => text('ascent.act', { numeral: actAt(act).numeral });

export const actName = (act: number, text: Text): string => text(actAt(act).name);

/** Takes its colours from the nearest `data-act` around it. */
export function Postcard({ act }: { act: number }) {
  const { light, far, near } = actAt(act);
  return (
    <svg class="postcard" viewBox="0 0 200 80" preserveAspectRatio="xMaxYMax slice" aria-hidden="true">
      <path class="light" d={light} />
      <path class="far" d={far} />
      <path class="near" d={near} />
    </svg>
  );
}
