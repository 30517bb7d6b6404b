import { escapeXml } from '../../core/xml.ts';

/** Markup. Only `element` makes it, so a string from a map can never be taken for any. */
export interface Markup {
  readonly xml: string;
}

export type Attributes = Record<string, string | number>;

type Content = Markup | string | false | readonly Content[];

/** A tenth of a pixel is finer than can be seen. */
export const short = (value: number): number => Math.round(value * 10) / 10;

function xmlOf(content: Content): string {
  if (typeof content === 'string') return escapeXml(content);
  if (content === false) return '';
  return 'xml' in content ? content.xml : content.map(xmlOf).join('');
}

export function element(name: string, attributes: Attributes, ...children: Content[]): Markup {
  const listed = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === 'number' ? short(value) : escapeXml(value)}"`,
  );
  const inside = xmlOf(children);
  return { xml: `<${name}${listed.join('')}${inside ? `>${inside}</${name}>` : '/>'}\n` };
}
