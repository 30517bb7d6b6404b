/**
 * Runs in the page, before it. Draws are counted and not run, since in software they would be all that was measured.
 * Nothing else is watched, so shaders are still compiled, and no engine pays for the calls that it happens to favour.
 */
export function installCounter() {
  const counter = { frames: 0, firstDrawAt: undefined };
  window.counter = counter;
  let drawn = false;
  const count = () => {
    counter.firstDrawAt ??= performance.now();
    drawn = true;
  };
  const skipDraws = (owner) => {
    for (const name in owner) if (/^(multiD|d)raw(Arrays|Elements)/.test(name)) owner[name] = count;
    return owner;
  };
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    const { getExtension } = skipDraws(prototype);
    prototype.getExtension = function (name) {
      return skipDraws(getExtension.call(this, name));
    };
  }
  const request = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      if (drawn) counter.frames++;
      drawn = false;
      callback(time);
    });
}
