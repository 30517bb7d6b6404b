// Turns the text of any Tiled file into the data of its JSON form.

import { parseXml, type XmlElement, XmlError } from '@rgrove/parse-xml';
import { type Budget, LIMITS, MEGABYTE } from './limits.ts';
import { MapError, quote, shorten } from './map.ts';
import { elements, type FileKind, xmlToJson } from './tmx.ts';

const WHOLE = 'the file';

export function parseFile(text: string, kind: FileKind, budget: Budget): unknown {
  budget.spend('megabytes', text.length / MEGABYTE, WHOLE);
  // This takes a byte-order mark too.
  const content = text.trimStart();
  if (content === '') throw new MapError(WHOLE, 'it is empty');
  const linesBefore = count(text.slice(0, text.length - content.length), '\n');
  if (content.startsWith('<')) {
    budget.spend('nodes', count(content, '<'), WHOLE);
    return fromXml(content, kind, linesBefore);
  }
  if (!content.startsWith('{'))
    throw new MapError(`line ${linesBefore + 1}`, `this is not a Tiled ${kind}; expected XML or JSON`);
  budget.spend('nodes', count(content, '{') + count(content, '['), WHOLE);
  return fromJson(content, kind, linesBefore);
}

function count(text: string, character: string): number {
  let found = 0;
  for (let i = text.indexOf(character); i >= 0; i = text.indexOf(character, i + 1)) found++;
  return found;
}

const tooDeep = () => new MapError(WHOLE, `it is nested more than ${LIMITS.nesting} deep`);

function checkNesting(node: object, childrenOf: (node: object) => unknown[], depth = 1): void {
  if (depth > LIMITS.nesting) throw tooDeep();
  for (const child of childrenOf(node)) {
    if (typeof child === 'object' && child !== null) checkNesting(child, childrenOf, depth + 1);
  }
}

function fromXml(text: string, kind: FileKind, linesBefore: number): unknown {
  const root = rootOf(text, linesBefore);
  if (root?.name !== kind)
    throw new MapError('the first element', `expected <${kind}>, found <${shorten(root?.name ?? '')}>`);
  checkNesting(root, (node) => elements(node as XmlElement));
  return xmlToJson(root, kind);
}

function rootOf(text: string, linesBefore: number): XmlElement | null {
  try {
    // The parser would do this itself, but by copying the text again for each line.
    return parseXml(text.replace(/\r\n?/g, '\n')).root;
  } catch (error) {
    // The parser's only other way to fail is to run out of stack, which each engine reports in its own way.
    if (!(error instanceof XmlError)) throw tooDeep();
    const cause = shorten(error.message.split(' (line ')[0]);
    throw new MapError(`line ${linesBefore + error.line}, column ${error.column}`, `broken XML: ${cause}`);
  }
}

function fromJson(text: string, kind: FileKind, linesBefore: number): unknown {
  const data = jsonOf(text, linesBefore);
  checkNesting(data, (node) => (Array.isArray(node) ? node : Object.values(node)));
  if (typeof data.type === 'string' && data.type !== kind)
    throw new MapError(WHOLE, `expected a ${kind}, but its type is ${quote(data.type)}`);
  return kind === 'template' ? { ...data, tilesets: data.tileset ? [data.tileset] : [] } : data;
}

function jsonOf(text: string, linesBefore: number): Record<string, unknown> {
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as SyntaxError;
    const offset = offsetOfFault(text, message);
    const place = offset === undefined ? WHOLE : `line ${linesBefore + count(text.slice(0, offset), '\n') + 1}`;
    throw new MapError(place, `broken JSON: ${message.replace(/\s+/g, ' ')}`);
  }
}

/** V8 gives an offset, or quotes the text from ten characters before. Firefox names the line in its message. */
function offsetOfFault(text: string, message: string): number | undefined {
  if (message.includes('end of JSON')) return text.length;
  const [, token, cut, excerpt] = /^Unexpected token '(.)', (\.{3})?"(.*)"/s.exec(message) ?? [];
  if (excerpt) return text.indexOf(excerpt) + (cut ? 10 : excerpt.lastIndexOf(token));
  const position = /position (\d+)/.exec(message);
  return position ? Number(position[1]) : undefined;
}
