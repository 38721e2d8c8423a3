import type { AnyNode } from 'acorn';
import { recursive } from 'acorn-walk';
import { LINKER } from './modules';
import { parseProgram } from './parse';
import { ProbeWriter } from './probe-writer';
import { NO_LINE, StoreProbes } from './stores';
import { surveyProgram } from './survey';

/** A file that the program imports makes no steps, but it can write to the program's objects. */
export function probeStores(code: string): string {
  const parsed = parseProgram({ kind: 'program', language: 'javascript', code, input: '' });
  const writer = new ProbeWriter(parsed, surveyProgram(parsed));
  const start = parsed.tree.body.findLast((node) => 'directive' in node)?.end ?? 0;
  writer.insert(start, `;const ${writer.prefix}=${LINKER}.stores;`);
  const visit = (node: AnyNode): void => recursive(node, NO_LINE, stores.visitors);
  const stores: StoreProbes = new StoreProbes(writer, visit);
  visit(parsed.tree);
  return writer.output.toString();
}
