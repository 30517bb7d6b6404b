// What is left behind by going from area to area.

import { AREAS, travelCommand } from '../../src/ashfall/campaign/areas.ts';
import { library, range } from '../support/maps.ts';
import { expect, test } from './designer.ts';
import { carryOnAt, REST, VILLAGE } from './wayfarer.ts';

const TRIPS = 10;
/** Bytes. The engine goes on compiling for a while, and an area that was kept would be several times this for each trip. */
const HEAP_SLACK = 3e6;

/** Counts the buffers that the GPU holds, which the meter's bytes leave out. */
function countBuffers() {
  const gl = WebGL2RenderingContext.prototype;
  window.buffers = 0;
  for (const [name, change] of Object.entries({ createBuffer: 1, deleteBuffer: -1 })) {
    const real = gl[name];
    gl[name] = function (...parameters) {
      window.buffers += change;
      return real.apply(this, parameters);
    };
  }
}

test('ten trips through every area leave GPU memory and the heap where they began', { tag: '@full' }, async ({
  ashfall,
  page,
}) => {
  test.setTimeout(900_000);
  const rests = Object.fromEntries(AREAS.map((id) => [id, library.open(id).course.level.wayshrines[0].key]));
  const flags = Object.fromEntries(AREAS.map((id) => [id, [rests[id]]]));
  await page.addInitScript(countBuffers);
  await carryOnAt(ashfall.metered(), VILLAGE.wayshrines[0].name, { save: { rests, flags } });
  await ashfall.untilRehearsed();
  const devtools = await page.context().newCDPSession(page);
  async function trip() {
    for (const area of [...AREAS.slice(1), AREAS[0]]) {
      await ashfall.play(REST);
      await ashfall.opening(() => ashfall.play(`> ${travelCommand(area)} / 40`));
    }
    await ashfall.play('60');
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
    const gpu = await page.evaluate(() => ({ bytes: window.meter.bytes, buffers: window.buffers }));
    return { gpu, heap: usedSize, arrays: backingStorageSize };
  }
  // The first downloads each area, and makes its colour tables.
  const first = await trip();
  let last = first;
  for (const _ of range(TRIPS)) last = await trip();
  console.log({ first, last });
  expect(last.gpu).toEqual(first.gpu);
  expect(last.heap - first.heap).toBeLessThan(HEAP_SLACK);
  expect(last.arrays - first.arrays).toBeLessThan(HEAP_SLACK);
});
