// A box swept through a grid of typed arrays, with no game around it: the practical floor.

import { BODY, BOXES, DT, PEER_TUNING, START } from '../tick/scene.js';

const [CELL, ORIGIN, COLUMNS, ROWS] = [128, -512, 64, 16];
const [X, Y, VY, GROUNDED] = [0, 1, 2, 3];
const cell = (position) => ((position - ORIGIN) / CELL) | 0;

function buildGrid() {
  const lists = Array.from({ length: COLUMNS * ROWS }, () => []);
  BOXES.forEach(([left, top, width, height], i) => {
    for (let row = cell(top); row <= cell(top + height); row++) {
      for (let column = cell(left); column <= cell(left + width); column++) lists[row * COLUMNS + column].push(i * 4);
    }
  });
  const first = new Uint16Array(lists.length + 1);
  for (const [i, list] of lists.entries()) first[i + 1] = first[i] + list.length;
  return { items: Uint16Array.from(lists.flat()), first };
}

export function create() {
  const edges = Float64Array.from(
    BOXES.flatMap(([left, top, width, height]) => [left, top, left + width, top + height]),
  );
  const { items, first } = buildGrid();
  const state = Float64Array.of(START.x, START.y, 0, 0);
  const half = Float64Array.of(BODY.width / 2, BODY.height / 2);
  const { gravity, run, jump: launch } = PEER_TUNING;

  function sweep(axis, distance) {
    const other = 1 - axis;
    const from = state[axis];
    const reachX = half[X] + (axis === X ? Math.abs(distance) : 0);
    const reachY = half[Y] + (axis === Y ? Math.abs(distance) : 0);
    const low = state[other] - half[other];
    const high = state[other] + half[other];
    let to = from + distance;
    let hit = false;
    for (let row = cell(state[Y] - reachY), lastRow = cell(state[Y] + reachY); row <= lastRow; row++) {
      const end = first[row * COLUMNS + cell(state[X] + reachX) + 1];
      for (let i = first[row * COLUMNS + cell(state[X] - reachX)]; i < end; i++) {
        const box = items[i];
        if (edges[box + other] >= high || edges[box + other + 2] <= low) continue;
        const stop = distance > 0 ? edges[box + axis] - half[axis] : edges[box + axis + 2] + half[axis];
        if (!(distance > 0 ? stop >= from && stop < to : stop <= from && stop > to)) continue;
        to = stop;
        hit = true;
      }
    }
    state[axis] = to;
    return hit;
  }

  return {
    step(direction, jump) {
      state[VY] = jump && state[GROUNDED] ? -launch : state[VY] + gravity * DT;
      sweep(X, direction * run * DT);
      const hit = sweep(Y, state[VY] * DT);
      state[GROUNDED] = hit && state[VY] > 0 ? 1 : 0;
      if (hit) state[VY] = 0;
    },
    centre: () => [state[X], state[Y]],
    copy: () => state.slice(),
  };
}
