import { itemAt } from '../trace/lists';
import { wholeText } from './chunks';
import { countOf, depthOf } from './excerpt';
import type { Format } from './format';
import { labelLines, passesOf } from './nodes';
import { checkSize } from './too-large';

/** TeX's lengths end at 16,384 pt. */
const MAX_POINTS = 16_000;
/** A tree much larger than this exhausts pdflatex's memory. */
const MAX_NODES = 500;
/** A level takes up to 70 pt, so that this many stay within TeX's lengths. */
const MAX_LEVELS = 200;

/** In points: a character of the typewriter font, and the padding and gap around a label. */
const CHARACTER_WIDTH = 5.25;
const NODE_MARGIN = 16;

const ESCAPES: Readonly<Record<string, string>> = {
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  '"': '\\textquotedbl{}',
  "'": '\\textquotesingle{}',
  '`': '\\textasciigrave{}',
  '→': '$\\rightarrow$',
};

const BEYOND_ASCII = /[^ -~→\n]/gu;

function escape(text: string): string {
  // Empty braces part the pairs that a font would join into one sign, such as `--` and `<<`.
  return text.replace(/[\\~^"'`→#$%&_{}]|([-<>,])(?=\1)/g, (sign, doubled?: string) =>
    doubled ? `${sign}{}` : (ESCAPES[sign] ?? `\\${sign}`),
  );
}

function hexOf(character: string): string {
  return (character.codePointAt(0) as number).toString(16).toUpperCase().padStart(4, '0');
}

const standIn = (character: string): string => `<U+${hexOf(character)}>`;

/** pdflatex stops at a character that no package has set up, so those are shown by their codes. */
function fallbacks(tree: string): string {
  const lines = [...new Set(tree.match(BEYOND_ASCII))].map(
    (character) =>
      `  \\ifcsname u8:\\detokenize{${character}}\\endcsname\\else` +
      `\\DeclareUnicodeCharacter{${hexOf(character)}}{${standIn(character)}}\\fi\n`,
  );
  if (lines.length === 0) return '';
  return `% Load a package for your script above, such as kotex for Hangul, to see it in place of codes.
\\ifdefined\\DeclareUnicodeCharacter
${lines.join('')}\\fi
`;
}

function documentOf(tree: string): string {
  return `\\documentclass[border=6pt]{standalone}
\\usepackage[T1]{fontenc}
\\usepackage{forest}
${fallbacks(tree)}\\begin{document}
\\begin{forest}
for tree={draw, rounded corners, align=center, font=\\ttfamily, parent anchor=south, child anchor=north}
${tree}\\end{forest}
\\end{document}
`;
}

function widthOf(lines: readonly string[]): number {
  const lengths = lines.map((line) => line.replace(BEYOND_ASCII, standIn).length);
  return Math.max(...lengths) * CHARACTER_WIDTH + NODE_MARGIN;
}

export const latex: Format = {
  extension: 'tex',
  mediaType: 'application/x-tex',
  options: ['call', 'levels', 'lang'],
  plan(job) {
    checkSize(depthOf(job), MAX_LEVELS, 'levels');
    checkSize(countOf(job, 'calls'), MAX_NODES, 'nodes');
    let tree = '';
    // For each level of the path, how wide its subtrees so far are, side by side.
    const widths = [0];
    for (const { frame, level, leaving } of passesOf(job)) {
      const lines = labelLines(job, frame.call, level);
      if (leaving) {
        const width = Math.max(widthOf(lines), widths.pop() as number);
        widths[level - 1] = itemAt(widths, level - 1) + width;
        tree = `${tree.slice(0, -1)}]\n`;
      } else {
        widths.push(0);
        const label = lines.map((line) => `{${escape(line)}}`).join('\\\\');
        tree += `${'  '.repeat(level - 1)}[{${label}}\n`;
      }
    }
    checkSize(Math.ceil(itemAt(widths, 0)), MAX_POINTS, 'points');
    return wholeText(documentOf(tree));
  },
};
