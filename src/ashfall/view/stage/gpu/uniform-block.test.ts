import { Color, Vector2, Vector4 } from 'three';
import { expect, test } from 'vitest';
import { UniformBlock } from './uniform-block.ts';

test('a block is packed as std140 lays out its declaration, and follows its members', () => {
  const time = { value: 0 };
  const block = new UniformBlock('Trial', {
    time,
    count: { value: 2, whole: true },
    gain: { value: 3 },
    texel: new Vector2(4, 5),
    flows: [{ value: 6 }, { value: 7 }],
    tints: [new Color(8, 9, 10), new Color(11, 12, 13)],
    place: new Vector4(14, 15, 16, 17),
  });
  time.value = 1;
  const floats = block.pack();
  expect(block.declaration.replace(/\s+/g, ' ')).toBe(
    'layout(std140) uniform Trial { float time; int count; float gain; vec2 texel; float flows[2]; vec3 tints[2]; vec4 place; };',
  );
  expect(new Int32Array(floats.buffer)[1]).toBe(2);
  expect(floats.fill(2, 1, 2).join(' ')).toBe('1 2 3 0 4 5 0 0 6 0 0 0 7 0 0 0 8 9 10 0 11 12 13 0 14 15 16 17');
});
