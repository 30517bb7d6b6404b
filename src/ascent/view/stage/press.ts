// What moves is mostly finished drawings in new places. Each drawing is sent to the GPU once, and a frame sends only a
// list of slugs: a place and a tint for a few triangles of one. The vertex shader does the rest.
import { type Drawing, WORDS } from '../paint/drawing.ts';
import { MARK, type Marks } from '../paint/marks.ts';
import { Table } from './table.ts';

/** Corners to a slug. One that has fewer to show leaves the rest with no area. */
const CORNERS = 24;
/** A slug is a mark and three more words: three texels. A lone triangle has no drawing, and a `count` of 0. */
const SLUG = { first: MARK.words, count: MARK.words + 1, sheet: MARK.words + 2, words: MARK.words + 3 };
const SLUGS_IN_ROW = 64;
const CORNERS_IN_ROW = 512;
/** Beyond this many corners the stock is emptied, and fills again with only what is still in use. */
const MOST_STOCKED = 120_000;

/** The texture unit of each of the shader's tables. */
export const UNITS = { stock: 1, slugs: 2 };

export const PRESSING = /* glsl */ `
  uniform highp isampler2D stock, slugs;

  vec4 colourOf(int word) {
    return vec4((ivec4(word) >> ivec4(0, 8, 16, 24)) & 255) / 255.0;
  }

  void main() {
    int slug = gl_VertexID / ${CORNERS};
    int corner = gl_VertexID % ${CORNERS};
    ivec2 at = ivec2(slug % ${SLUGS_IN_ROW} * 3, slug / ${SLUGS_IN_ROW});
    ivec4 start = texelFetch(slugs, at, 0);
    ivec4 middle = texelFetch(slugs, at + ivec2(1, 0), 0);
    ivec4 end = texelFetch(slugs, at + ivec2(2, 0), 0);
    mat3x2 points = mat3x2(intBitsToFloat(start), intBitsToFloat(middle.xy));
    ivec3 colours = ivec3(middle.zw, end.x);
    Look look = looks[end.w];
    if (end.z == 0) {
      int own = min(corner, 2);
      show(points[own], points[own] + look.offset, colourOf(colours[own]), vec2(0), look);
    } else {
      int number = end.y + min(corner, end.z - 1);
      ivec4 stocked = texelFetch(stock, ivec2(number % ${CORNERS_IN_ROW}, number / ${CORNERS_IN_ROW}), 0);
      vec2 place = points * vec3(intBitsToFloat(stocked.xy), 1);
      vec2 glow = vec2(ivec2(stocked.w << 16, stocked.w) >> 16) / 32767.0;
      show(place, place + look.offset, colourOf(stocked.z) * colourOf(colours.x), glow, look);
    }
  }
`;

export class Press {
  private readonly stock = new Table(CORNERS_IN_ROW, UNITS.stock);
  private readonly slugs = new Table((SLUGS_IN_ROW * SLUG.words) / WORDS, UNITS.slugs);
  /** The first corner of each drawing in the stock. */
  private stocked = new WeakMap<Drawing, number>();

  /** Corners in this frame so far. */
  get corners(): number {
    return (this.slugs.length / SLUG.words) * CORNERS;
  }

  connect(gl: WebGL2RenderingContext): void {
    this.stock.connect(gl);
    this.slugs.connect(gl);
  }

  add({ drawings, integers, length }: Marks, sheet: number): void {
    const { slugs } = this;
    for (let mark = 0; mark < length; mark++) {
      const drawing = drawings[mark];
      const first = drawing ? (this.stocked.get(drawing) ?? this.store(drawing)) : 0;
      const corners = drawing?.count ?? 0;
      const count = drawing ? Math.ceil(corners / CORNERS) : 1;
      const start = slugs.claim(count * SLUG.words);
      const { words } = slugs;
      for (let i = 0, at = start; i < count; i++, at += SLUG.words) {
        for (let word = 0; word < MARK.words; word++) words[at + word] = integers[mark * MARK.words + word];
        words[at + SLUG.first] = first + i * CORNERS;
        words[at + SLUG.count] = Math.min(CORNERS, corners - i * CORNERS);
        words[at + SLUG.sheet] = sheet;
      }
    }
  }

  /** Sends this frame, and is ready for the next. The slugs stay selected, since most frames send nothing else. */
  send(gl: WebGL2RenderingContext): void {
    const { stock, slugs } = this;
    if (stock.changed) {
      stock.select(gl);
      stock.send(gl);
      slugs.select(gl);
    }
    if (slugs.changed) slugs.send(gl);
    slugs.clear();
    if (stock.length <= MOST_STOCKED * WORDS) return;
    stock.clear();
    this.stocked = new WeakMap();
  }

  private store(drawing: Drawing): number {
    const start = this.stock.claim(drawing.integers.length);
    this.stock.words.set(drawing.integers, start);
    this.stocked.set(drawing, start / WORDS);
    return start / WORDS;
  }
}
