// Runs in the page before any game does, and counts at the WebGL interface what is drawn, uploaded and allocated. It
// shares nothing with the games' own ledger. Formats that are not listed count as four bytes a texel.

(() => {
  const gl = WebGL2RenderingContext.prototype;
  const meter = {
    /** These three are of the latest frame. `uploaded` is in bytes, of buffers. */
    frame: { draws: 0, triangles: 0, uploaded: 0 },
    /** The most of each in any frame since `reset`. */
    most: {},
    frames: 0,
    /** By the page's clock. */
    firstDrawAt: undefined,
    programs: 0,
    /** Of textures and render targets. */
    bytes: 0,
    /** Draws are counted and not run. */
    skipping: false,
    /** Called with the name of each draw's material. */
    afterDraw: undefined,
    reset() {
      this.most = { draws: 0, triangles: 0, uploaded: 0 };
    },
  };
  window.meter = meter;
  meter.reset();

  function after(owner, name, note, isSkipped = () => false) {
    const real = owner[name];
    owner[name] = function (...parameters) {
      const result = isSkipped() ? undefined : real.apply(this, parameters);
      note.call(this, parameters, result);
      return result;
    };
  }

  function count(figure, amount) {
    meter.frame[figure] += amount;
    meter.most[figure] = Math.max(meter.most[figure], meter.frame[figure]);
  }

  // Ashfall's `gpu/program.ts` writes a material's name into its shaders.
  const names = new WeakMap();
  let material;
  after(gl, 'shaderSource', ([shader, source]) => names.set(shader, source.match(/#define SHADER_NAME (.*)/)?.[1]));
  after(gl, 'attachShader', ([program, shader]) => names.set(program, names.get(shader)));
  after(gl, 'useProgram', ([program]) => {
    material = names.get(program);
  });
  after(gl, 'linkProgram', () => meter.programs++);

  function watchDraw(owner, name, verticesOf) {
    const note = (parameters) => {
      meter.firstDrawAt ??= performance.now();
      count('draws', 1);
      count('triangles', verticesOf(...parameters) / 3);
      meter.afterDraw?.(material);
    };
    after(owner, name, note, () => meter.skipping);
  }
  watchDraw(gl, 'drawArrays', (_mode, _first, vertices) => vertices);
  watchDraw(gl, 'drawElements', (_mode, vertices) => vertices);
  watchDraw(gl, 'drawArraysInstanced', (_mode, _first, vertices, copies) => vertices * copies);
  watchDraw(gl, 'drawElementsInstanced', (_mode, vertices, _type, _offset, copies) => vertices * copies);
  const watched = new WeakSet();
  after(gl, 'getExtension', ([name], extension) => {
    if (name !== 'WEBGL_multi_draw' || !extension || watched.has(extension)) return;
    watched.add(extension);
    watchDraw(extension, 'multiDrawElementsWEBGL', (_mode, counts, from, _type, _starts, _first, runs) => {
      let vertices = 0;
      for (let run = from; run < from + runs; run++) vertices += counts[run];
      return vertices;
    });
  });

  after(gl, 'bufferData', ([, data]) => count('uploaded', data.byteLength ?? data));
  after(gl, 'bufferSubData', ([, , data, , length]) =>
    count('uploaded', length ? length * data.BYTES_PER_ELEMENT : data.byteLength),
  );

  const TEXEL = {
    [gl.R8]: 1,
    [gl.R16F]: 2,
    [gl.DEPTH_COMPONENT16]: 2,
    [gl.RGBA16F]: 8,
    [gl.RGBA32F]: 16,
    [gl.RGBA32I]: 16,
  };
  const BINDING = {
    [gl.TEXTURE_3D]: gl.TEXTURE_BINDING_3D,
    [gl.TEXTURE_2D_ARRAY]: gl.TEXTURE_BINDING_2D_ARRAY,
    [gl.RENDERBUFFER]: gl.RENDERBUFFER_BINDING,
  };
  let sizes = new WeakMap();
  const forgetAll = () => {
    sizes = new WeakMap();
    meter.bytes = 0;
  };
  addEventListener('webglcontextlost', forgetAll, { capture: true });
  function resize(object, bytes) {
    if (!object) return;
    meter.bytes += bytes - (sizes.get(object) ?? 0);
    sizes.set(object, bytes);
  }
  /** `measure` gives the format, the texels, and whether there are mipmaps. */
  function watchStorage(name, measure) {
    after(gl, name, function ([target, ...parameters]) {
      const [format, texels, mipmaps] = measure(...parameters);
      if (!texels) return;
      const bytes = texels * (TEXEL[format] ?? 4) * (mipmaps ? 4 / 3 : 1);
      resize(this.getParameter(BINDING[target] ?? gl.TEXTURE_BINDING_2D), bytes);
    });
  }
  watchStorage('texStorage2D', (levels, format, width, height) => [format, width * height, levels > 1]);
  watchStorage('texStorage3D', (levels, format, width, height, depth) => [format, width * height * depth, levels > 1]);
  watchStorage('texImage2D', (level, format, width, height) => [format, level === 0 && width * height]);
  watchStorage('texImage3D', (level, format, width, height, depth) => [format, level === 0 && width * height * depth]);
  watchStorage('renderbufferStorage', (format, width, height) => [format, width * height]);
  watchStorage('renderbufferStorageMultisample', (samples, format, width, height) => [
    format,
    width * height * Math.max(1, samples),
  ]);
  for (const name of ['deleteTexture', 'deleteRenderbuffer']) after(gl, name, ([object]) => resize(object, 0));

  const request = window.requestAnimationFrame.bind(window);
  let lastTime;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      // A stepped clock may run several frames at one time.
      if (time !== lastTime || window.rig) {
        if (meter.frame.draws > 0) meter.frames++;
        meter.frame = { draws: 0, triangles: 0, uploaded: 0 };
      }
      lastTime = time;
      callback(time);
    });
})();
