import { Matrix4, Vector2, Vector4 } from 'three';

/** A `whole` one is an int. */
interface Amount {
  readonly value: number;
  readonly whole?: boolean;
}
/** A vector, a colour or a matrix. */
interface Compound {
  toArray(array: Float32Array, offset: number): unknown;
}
type Member = Amount | Compound;
export type Members = Record<string, Member | readonly Member[]>;

/** In words of four bytes. By the rules of std140, each element of an array starts a row. */
const ROW = 4;

function layoutOf(member: Member): { type: string; words: number; alignment: number } {
  if ('value' in member) return { type: member.whole ? 'int' : 'float', words: 1, alignment: 1 };
  if (member instanceof Matrix4) return { type: 'mat4', words: 16, alignment: ROW };
  if (member instanceof Vector2) return { type: 'vec2', words: 2, alignment: 2 };
  return member instanceof Vector4
    ? { type: 'vec4', words: 4, alignment: ROW }
    : { type: 'vec3', words: 3, alignment: ROW };
}

const roundUp = (words: number, multiple: number): number => Math.ceil(words / multiple) * multiple;

/** Values that every shader can read by name, and that reach the GPU in one call. */
export class UniformBlock {
  /** In GLSL. */
  readonly declaration: string;
  private readonly floats: Float32Array;
  private readonly ints: Int32Array;
  private readonly amounts: { member: Amount; at: number }[] = [];
  private readonly compounds: { member: Compound; at: number }[] = [];
  private words = 0;

  /** The members are kept, and read again by each `pack`. Put no number straight after a vec3: drivers disagree on its place. */
  constructor(
    readonly name: string,
    members: Members,
  ) {
    const lines = Object.entries(members).map(([called, member]) =>
      Array.isArray(member) ? this.addArray(called, member) : this.add(called, member as Member),
    );
    this.declaration = `layout(std140) uniform ${name} {\n${lines.join('\n')}\n};`;
    this.floats = new Float32Array(roundUp(this.words, ROW));
    this.ints = new Int32Array(this.floats.buffer);
  }

  pack(): Float32Array {
    const { floats, ints, amounts, compounds } = this;
    for (let i = 0; i < amounts.length; i++) {
      const { member, at } = amounts[i];
      if (member.whole) ints[at] = member.value;
      else floats[at] = member.value;
    }
    for (let i = 0; i < compounds.length; i++) compounds[i].member.toArray(floats, compounds[i].at);
    return floats;
  }

  private add(called: string, member: Member): string {
    const { type, words, alignment } = layoutOf(member);
    const at = roundUp(this.words, alignment);
    if ('value' in member) this.amounts.push({ member, at });
    else this.compounds.push({ member, at });
    this.words = at + words;
    return `  ${type} ${called};`;
  }

  private addArray(called: string, members: readonly Member[]): string {
    for (const member of members) {
      this.words = roundUp(this.words, ROW);
      this.add(called, member);
    }
    this.words = roundUp(this.words, ROW);
    return `  ${layoutOf(members[0]).type} ${called}[${members.length}];`;
  }
}
