// One character among 200 boxes, running to and fro and jumping. Pixels with y down; a box is [left, top, width, height].

export const BODY = { width: 28, height: 52 };
export const START = { x: 200, y: 500 };
export const PEER_TUNING = { gravity: 2000, run: 300, jump: 760 };
export const DT = 1 / 60;
export const CHECKED_TICKS = 6000;

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

export const BOXES = [
  [-32, -400, 32, 1032],
  [6400, -400, 32, 1032],
  ...times(100, (i) => [i * 64, 600, 64, 32]),
  ...times(18, (i) => [400 + i * 330, 552, 48, 48]),
  ...times(80, (i) => [100 + (i >> 1) * 156 + (i & 1) * 70, (i & 1 ? 300 : 410) + ((i * 7) % 3) * 16, 80, 16]),
];

export const direction = (tick) => (tick % 3000 < 1500 ? 1 : -1);
export const jumpPressed = (tick) => tick % 50 === 0;

/** Throws unless a path of centres shows a character that really runs, jumps, stands and is stopped by things. */
export function checkPath(path) {
  const steps = path.slice(1).map(([x, y], i) => [x - path[i][0], y - path[i][1]]);
  const xs = path.map(([x]) => x);
  const seen = {
    travels: Math.max(...xs) - Math.min(...xs) > 1000,
    staysInside: Math.min(...xs) > 0 && Math.max(...xs) < 6400,
    jumps: steps.some(([, dy]) => dy < -8),
    isBlocked: steps.some(([dx]) => Math.abs(dx) < 1),
    stands: path.some(([, y]) => Math.abs(y + BODY.height / 2 - 600) < 0.5),
  };
  if (Object.values(seen).includes(false)) throw new Error(`The scene was not really played: ${JSON.stringify(seen)}`);
}
