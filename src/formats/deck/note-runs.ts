// A note's Markdown as PowerPoint's paragraphs and runs.
import type { Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import type PptxGenJS from 'pptxgenjs';
import { NOTE_SYNTAX, unbroken } from '../lesson/note';

type Run = Required<PptxGenJS.TextProps>;
type Style = PptxGenJS.TextPropsOptions;

const CODE: Style = { fontFace: 'Courier New' };
const LINK = /^(https?|mailto):[^\s"<>]+$/i;

function linesOf(text: string, style: Style): Run[] {
  return text
    .split(/\r\n?|\n/)
    .map((text, at) => ({ text, options: { ...style, softBreakBefore: at > 0 } }));
}

function runsOf(node: Nodes, style: Style): Run[] {
  const within = (more: Style): Run[] =>
    'children' in node
      ? node.children.flatMap((child) => runsOf(child, { ...style, ...more }))
      : [];
  switch (node.type) {
    case 'text':
      return linesOf(node.value, style);
    case 'break':
      return linesOf('\n', style);
    case 'code':
    case 'inlineCode':
      return linesOf(node.value, { ...style, ...CODE });
    case 'heading':
    case 'strong':
      return within({ bold: true });
    case 'emphasis':
      return within({ italic: true });
    case 'link':
      return within(LINK.test(node.url) ? { hyperlink: { url: node.url } } : {});
    default:
      return within({});
  }
}

export interface Paragraph {
  readonly runs: readonly Run[];
  /** How deep it lies in lists and quotations. */
  readonly level: number;
  /** The number of a list's item, or `true` for a bullet. */
  readonly marker?: number | true;
}

export function paragraphsOf(note: string): Paragraph[] {
  function blocks(node: Nodes, level: number): Paragraph[] {
    if (node.type === 'root' || node.type === 'blockquote' || node.type === 'listItem')
      return node.children.flatMap((child) => blocks(child, level + Number(node.type !== 'root')));
    if (node.type !== 'list') return [{ runs: runsOf(node, {}), level }];
    return node.children.flatMap((item, at) => {
      const [first, ...rest] = blocks(item, level);
      return first
        ? [{ ...first, marker: node.ordered ? (node.start ?? 1) + at : true }, ...rest]
        : [];
    });
  }
  const tree = fromMarkdown(unbroken(note), { extensions: NOTE_SYNTAX });
  return blocks(tree, 0).filter(({ runs }) => runs.length > 0);
}
