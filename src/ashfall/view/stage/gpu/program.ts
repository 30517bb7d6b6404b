import type { Material, Switches } from './drawing.ts';
import type { UniformBlock } from './uniform-block.ts';

/** What all programs are compiled with. A block's binding point is its place in the list. */
export interface Preamble {
  readonly blocks: readonly UniformBlock[];
  readonly switches: Switches;
  readonly multiDraw: boolean;
}

const PRECISION = ['float', 'int', 'sampler2D'].map((type) => `precision highp ${type};`).join('\n');

const VERTEX_WORDS = /* glsl */ `
#define attribute in
#define varying out
attribute vec3 position, normal;
attribute vec2 uv;`;

const FRAGMENT_WORDS = /* glsl */ `
#define varying in
#define gl_FragColor fragmentColor
out vec4 fragmentColor;`;

function sourcesOf(material: Material, { blocks, switches, multiDraw }: Preamble): [vertex: string, fragment: string] {
  const defines = Object.entries({ ...switches, ...material.switches }).flatMap(([name, on]) =>
    on ? `#define ${name}` : [],
  );
  const common = [
    `#define SHADER_NAME ${material.name}`,
    ...defines,
    PRECISION,
    ...blocks.map(({ declaration }) => declaration),
  ];
  const batches = multiDraw && material.vertexShader.includes('MULTI_DRAW');
  const extensions = batches ? ['#extension GL_ANGLE_multi_draw : require', '#define MULTI_DRAW'] : [];
  return [
    ['#version 300 es', ...extensions, ...common, VERTEX_WORDS, material.vertexShader].join('\n'),
    ['#version 300 es', ...common, FRAGMENT_WORDS, material.fragmentShader].join('\n'),
  ];
}

/** Starts compiling. The browser may go on with it in the background, until the program is asked anything. */
export function startProgram(gl: WebGL2RenderingContext, material: Material, preamble: Preamble): WebGLProgram {
  const program = gl.createProgram();
  for (const [i, source] of sourcesOf(material, preamble).entries()) {
    const shader = gl.createShader(i === 0 ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER);
    if (!shader) continue;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  // Desktop OpenGL is slow unless attribute 0 is in use.
  gl.bindAttribLocation(program, 0, 'position');
  gl.linkProgram(program);
  return program;
}

/** Waits for a program. One that has failed is reported and left out, since the game may be playable without it. */
export function finishProgram(
  gl: WebGL2RenderingContext,
  program: WebGLProgram,
  name: string,
  { blocks }: Preamble,
): boolean {
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
    const logs = (gl.getAttachedShaders(program) ?? []).map((shader) => gl.getShaderInfoLog(shader));
    if (!gl.isContextLost())
      console.error(`The shader "${name}" did not compile.`, gl.getProgramInfoLog(program), ...logs);
    return false;
  }
  for (const [point, block] of blocks.entries()) {
    const index = gl.getUniformBlockIndex(program, block.name);
    if (index !== gl.INVALID_INDEX) gl.uniformBlockBinding(program, index, point);
  }
  return true;
}
