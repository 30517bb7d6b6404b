// Times one engine in a process of its own, and prints JSON. Arguments: the module, the ticks, and the module's own.

import { CHECKED_TICKS, checkPath, direction, jumpPressed } from './scene.js';

const [module, count, ...parameters] = process.argv.slice(2);
const ticks = Number(count);
const engine = await (await import(module)).create(...parameters);
const advance = (tick) => engine.step(direction(tick), jumpPressed(tick));

/** CPU time for each call, after an untimed pass that lets the compiler finish. */
function microseconds(calls, work) {
  for (let i = 0; i < calls; i++) work(i);
  const start = process.cpuUsage();
  for (let i = 0; i < calls; i++) work(i);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / calls;
}

function check() {
  const centreAfter = (_, tick) => {
    advance(tick);
    return engine.centre();
  };
  if (engine.centre) checkPath(Array.from({ length: CHECKED_TICKS }, centreAfter));
}

check();
const tick = microseconds(ticks, advance);
check();
// Copies are kept, or the compiler could skip making them.
const kept = [];
const keep = (i) => {
  kept[i & 7] = engine.copy();
};
const copy = engine.copy && microseconds(ticks / 30, keep);
console.log(JSON.stringify({ tick, copy }));
