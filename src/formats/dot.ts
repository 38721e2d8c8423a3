import type { Call } from '../trace/model';
import { chunked, utf8Length } from './chunks';
import { sumOver } from './excerpt';
import type { Format, Job } from './format';
import { typicalDigits } from './lines';
import { labelLines, oncePerNode, passesOf, type NodePass } from './nodes';

const HEAD = `digraph calls {
  ordering=out;
  node [shape=box, style=rounded, fontname="monospace"];
  edge [arrowhead=none];
`;
const TAIL = '}\n';

/** Graphviz reads backslash escapes and HTML entities even in a quoted label. */
function escape(text: string): string {
  return text.replace(/["\\]/g, '\\$&').replaceAll('&', '&amp;');
}

function label(job: Job, call: Call, level: number): string {
  return labelLines(job, call, level).map(escape).join('\\n');
}

function statements(id: bigint | string, parent: typeof id | undefined, text: string): string {
  const node = `  n${id} [label="${text}"];\n`;
  return parent === undefined ? node : `${node}  n${parent} -> n${id};\n`;
}

export const dot: Format = {
  extension: 'dot',
  mediaType: 'text/vnd.graphviz',
  plan(job) {
    const id = '0'.repeat(typicalDigits(job.frame).step);
    const bytes = sumOver(job, (call, level) =>
      utf8Length(statements(id, level > 1 ? id : undefined, label(job, call, level))),
    );
    const labelAt = oncePerNode(job, label);
    const write = (pass: NodePass): string =>
      pass.leaving ? '' : statements(pass.frame.entered, pass.parent?.entered, labelAt(pass));
    return {
      bytes: HEAD.length + Number(bytes) + TAIL.length,
      exact: false,
      chunks: () => chunked(HEAD, passesOf(job), write, TAIL),
    };
  },
};
