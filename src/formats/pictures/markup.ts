/** Text that is known to be markup. A plain string is always a user's text, and is escaped. */
export class Markup {
  constructor(readonly text: string) {}
}

export type Content = Markup | string | undefined | false | readonly Content[];
type Attributes = Readonly<Record<string, string | number | undefined>>;

/** XML has no way to write these at all. */
const FORBIDDEN = /(?![\t\n\r])[\p{Cc}\p{Cs}\ufffe\uffff]/gu;

export const writable = (text: string): string => text.replace(FORBIDDEN, '�');

function escape(text: string): string {
  return writable(text).replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function write(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (typeof content === 'string') return escape(content);
  return content ? content.map(write).join('') : '';
}

/** An SVG or HTML element. */
export function element(name: string, attributes: Attributes, ...children: Content[]): Markup {
  const written = Object.entries(attributes).map(([key, value]) => {
    if (value === undefined) return '';
    return ` ${key}="${typeof value === 'number' ? Number(value.toFixed(2)) : escape(value)}"`;
  });
  return new Markup(`<${name}${written.join('')}>${write(children)}</${name}>`);
}

/** An HTML file, up to what its body holds. */
export function documentStart(language: string, title: string, style: Markup): string {
  const head = write([element('title', {}, title), element('style', {}, style)]);
  return `<!doctype html>\n<html lang="${language}"><head><meta charset="utf-8">${head}</head><body>\n`;
}

export const DOCUMENT_END = '</body></html>\n';
