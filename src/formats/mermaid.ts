import { wholeText } from './chunks';
import { countOf } from './excerpt';
import type { Format } from './format';
import { labelLines, passesOf } from './nodes';
import { checkSize } from './too-large';

/** Mermaid's own limits, which a diagram cannot raise. */
const MAX_EDGES = 500;
const MAX_CHARACTERS = 50_000;

/** Most punctuation means something in a label (HTML, Markdown, KaTeX, icons), so it goes as a code. */
function escape(text: string): string {
  return text.replace(/[!"#$%&*:;<>\\_`{|}~]/g, (sign) => `#${sign.charCodeAt(0)};`);
}

export const mermaid: Format = {
  extension: 'mmd',
  mediaType: 'text/plain',
  options: ['call', 'levels', 'lang'],
  plan(job) {
    checkSize(countOf(job, 'calls') - 1n, MAX_EDGES, 'edges');
    let text = 'flowchart TD\n';
    for (const { frame, parent, level, leaving } of passesOf(job)) {
      if (leaving) continue;
      const label = labelLines(job, frame.call, level).map(escape).join('<br>');
      text += `  ${parent ? `n${parent.entered} --- ` : ''}n${frame.entered}("${label}")\n`;
    }
    checkSize(text.length, MAX_CHARACTERS, 'characters');
    return wholeText(text);
  },
};
