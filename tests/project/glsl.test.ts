// Software rendering forgives GLSL that a GPU leaves undefined, so the shaders are read instead of drawn.

import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BODY_MATERIAL } from '../../src/ashfall/view/stage/actor-material.ts';
import { LEAF_MATERIAL } from '../../src/ashfall/view/stage/scenery-material.ts';

const VIEW = 'src/ashfall/view';
const NEVER_NEGATIVE = /^(1\.0 - saturate\(\)|(saturate|abs|ramp|pow|clouds)\(\)(\.\w)?)( \* (ramp\(\)|[\d.]+))*$/;

/** The expression that a text starts with, less whatever is in its brackets. */
function outlineOf(text: string): string {
  let depth = 0;
  let outline = '';
  for (const letter of text) {
    if (letter === ')') depth--;
    if (depth === 0 && ',;'.includes(letter)) break;
    if (depth === 0) outline += letter;
    if (letter === '(') depth++;
  }
  return outline;
}

/** The base of each `pow`, with a variable replaced by what it was declared as. */
const basesIn = (source: string): string[] =>
  [...source.matchAll(/(?<![\w.])pow\(/g)].map(({ index }) =>
    outlineOf(source.slice(index + 'pow('.length)).replace(/^[a-z]\w*(?![\w(])/, (name) => {
      const declaration = `float ${name} = `;
      const at = source.lastIndexOf(declaration, index);
      return at < 0 ? name : outlineOf(source.slice(at + declaration.length));
    }),
  );

const callsIn = (code: string): string[] => code.match(/\w+(?=\()/g) ?? [];

/** The functions that compare a pixel with its neighbours, themselves or through another. */
function derivingIn(shader: string): Set<string> {
  const deriving = new Set(['texture', 'dFdx', 'dFdy', 'fwidth']);
  for (const [, name, body] of shader.matchAll(/^\w+ (\w+)\(.*\{$([\s\S]*?)^\}/gm))
    if (callsIn(body).some((call) => deriving.has(call))) deriving.add(name);
  return deriving;
}

test("no pow in Ashfall's shaders can be given a negative base", () => {
  const bases = readdirSync(VIEW, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .flatMap((file) => basesIn(readFileSync(`${VIEW}/${file}`, 'utf8')).map((base) => ({ file, base })));
  expect(bases.length).toBeGreaterThan(30);
  expect(bases.filter(({ base }) => !NEVER_NEGATIVE.test(base))).toEqual([]);
});

test.each([
  ['bodies', BODY_MATERIAL],
  ['leaves', LEAF_MATERIAL],
])('the shader of %s takes no derivative after it discards', (_, { fragmentShader }) => {
  const shader = fragmentShader.replaceAll(/#ifndef CUTOUT[\s\S]*?#endif/g, '');
  const deriving = derivingIn(shader);
  const after = callsIn(shader.slice(shader.indexOf('discard;')));
  expect(deriving).toContain('clouds');
  expect(after).toContain('throughScum');
  expect(after.filter((call) => deriving.has(call))).toEqual([]);
});
