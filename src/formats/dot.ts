import type { Call } from '../trace/model';
import { chunked, utf8Length } from './chunks';
import { countOf, sumOver } from './excerpt';
import type { Format, Job } from './format';
import { labelLines, oncePerNode, passesOf } from './nodes';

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

function statements(id: number, parent: number | undefined, text: string): string {
  const node = `  n${id} [label="${text}"];\n`;
  return parent === undefined ? node : `${node}  n${parent} -> n${id};\n`;
}

function* nodeTexts(job: Job): Generator<string> {
  const labelAt = oncePerNode(job, label);
  const path: number[] = [];
  let id = 0;
  for (const pass of passesOf(job)) {
    if (pass.leaving) {
      path.pop();
    } else {
      yield statements(++id, path.at(-1), labelAt(pass));
      path.push(id);
    }
  }
}

export const dot: Format = {
  extension: 'dot',
  mediaType: 'text/vnd.graphviz',
  options: ['call', 'levels', 'lang'],
  plan(job) {
    const typicalId = Number(countOf(job, 'calls') / 2n);
    const bytes = sumOver(job, (call, level) =>
      utf8Length(statements(typicalId, level > 1 ? typicalId : undefined, label(job, call, level))),
    );
    return {
      bytes: HEAD.length + Number(bytes) + TAIL.length,
      exact: false,
      chunks: () => chunked(HEAD, nodeTexts(job), (node) => node, TAIL),
    };
  },
};
