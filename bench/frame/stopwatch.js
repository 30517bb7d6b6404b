/**
 * Runs in the page, and gives the name of what draws. `script` is the main thread's share of a frame, `gpu` is by the
 * GPU's own timer, and `whole` lasts until the picture can be read back. All are milliseconds.
 */
export function installStopwatch(draw) {
  const gl = document.querySelector('canvas').getContext('webgl2');
  const timer = draw && gl.getExtension('EXT_disjoint_timer_query_webgl2');
  const times = { script: [], gpu: [], whole: [] };
  const pixel = new Uint8Array(4);
  const asked = [];
  const period = 1000 / 60;

  async function frame() {
    if (timer) {
      asked.push(gl.createQuery());
      gl.beginQuery(timer.TIME_ELAPSED_EXT, asked.at(-1));
    }
    const start = performance.now();
    window.rig.frames(1, { draw });
    // The HUD is updated in a microtask.
    await null;
    times.script.push(performance.now() - start);
    if (timer) gl.endQuery(timer.TIME_ELAPSED_EXT);
    if (!draw) return;
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
    times.whole.push(performance.now() - start);
  }

  function collect() {
    while (asked.length > 0 && gl.getQueryParameter(asked[0], gl.QUERY_RESULT_AVAILABLE)) {
      times.gpu.push(gl.getQueryParameter(asked[0], gl.QUERY_RESULT) / 1e6);
      gl.deleteQuery(asked.shift());
    }
  }

  window.stopwatch = {
    async frames(count) {
      for (let i = 0; i < count; i++) {
        const due = performance.now() + period;
        await frame();
        // Between frames the workers' scenery arrives, and the timer answers.
        await scheduler.postTask(collect, { delay: Math.max(0, due - performance.now()) });
      }
    },
    times: () =>
      window.rig
        .settle()
        .then(collect)
        .then(() => times),
  };
  return gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info').UNMASKED_RENDERER_WEBGL);
}
