// Adds probes to the functions that the user wrote, and takes the debugging information out.
import type { Outline } from '../source/outline';
import { reachesIn } from '../source/reach';
import type { Dialect } from '../toolchain/commands';
import type { Draft } from '../toolchain/draft';
import { probe, PROBES, SYMBOL } from './assembly';
import { globalWithGap } from './gaps';
import { instrumentFunction, type Assembled } from './instrument-function';
import { Metadata, type Node } from './metadata';
import type { Module } from './module';
import { indexIn, Plan } from './plan';
import { isTraced, ownerOf, plainNameOf } from './routine';
import type { Type } from './type';
import { typeOf } from './types';

const rankOf = (type: Type): number => (type.kind === 'array' ? 1 + rankOf(type.item) : 0);

/** The module's lines, with each function that is to be traced as one part. */
function partsOf(lines: readonly string[], metadata: Metadata): (string | Assembled)[] {
  const parts: (string | Assembled)[] = [];
  for (let at = 0; at < lines.length; at++) {
    const head = lines[at] as string;
    const node = head.startsWith('define') ? metadata.of(head) : undefined;
    const body = node?.isOwn ? lines.slice(at + 1, lines.indexOf('}', at)) : [];
    if (isTraced(node, body)) {
      parts.push({ head, body, node });
      at += body.length;
    } else if (!head.startsWith('!')) parts.push(head);
  }
  return parts;
}

/** A static variable goes by its function or its class: `fib::calls`. */
function globalName(variable: Node): string {
  const scope = variable.scopes.find(({ kind }) => kind === 'DISubprogram');
  const owner = scope ?? ownerOf(variable.child('declaration') ?? variable);
  return [...(owner ? [owner] : []), variable].map(plainNameOf).join('::');
}

export function instrument(
  assembly: string,
  given: { dialect: Dialect; draft: Draft; outline: Outline },
): { assembly: string; plan: Plan } {
  const all = assembly.replaceAll('\n          to label', ' to label').split('\n');
  const [metadata, plan] = [new Metadata(all), new Plan()];
  const parts = partsOf(all, metadata);
  const symbolOf = (line: string): string => SYMBOL.exec(line)?.[0] ?? '';
  const traced = new Set(
    parts.flatMap((part) => (typeof part === 'string' ? [] : symbolOf(part.head))),
  );
  const ranks = new Map<string, number>();
  const module: Module = { ...given, metadata, plan, traced, ranks };
  const reaches = reachesIn(given.outline.tokens, 0, given.outline.tokens.all.length);
  const globals: string[] = [];

  function withGlobal(line: string): string {
    const variable = line.startsWith('@') ? metadata.of(line)?.child('var') : undefined;
    if (!variable?.isOwn || !variable.number('line')) return line;
    if (!variable.name) {
      const { size } = typeOf(variable.child('type'));
      globals.push(probe('literal', `ptr ${symbolOf(line)}`, `i32 ${size}`));
      return line;
    }
    const [name, type] = [globalName(variable), typeOf(variable.child('type'))];
    const global = { name, type, line: variable.number('line'), reach: reaches.get(name) };
    globals.push(probe('global', indexIn(plan.globals, global), `ptr ${symbolOf(line)}`));
    ranks.set(symbolOf(line), rankOf(type));
    return type.kind === 'array' ? globalWithGap(line) : line;
  }

  const lines = parts.flatMap((part) =>
    typeof part === 'string' ? withGlobal(part) : instrumentFunction(module, part),
  );
  const hasMain = /^define .*@(main|__main_argc_argv)\(/m.test(assembly);
  lines.push(
    'define void @impera.globals() "wasm-export-name"="impera.globals" {',
    ...globals,
    '  ret void\n}',
    hasMain ? '' : 'define i32 @__main_void() {\n  ret i32 0\n}',
    ...Object.entries(PROBES).map(
      ([name, parameters]) =>
        `declare void @impera.${name}(${parameters}) nounwind "wasm-import-module"="impera" "wasm-import-name"="${name}"`,
    ),
  );
  const text = lines.join('\n').replace(/^ +#dbg_.*\n|(?:,? ![\w.]+ !\d+)+(?=(?: \{)?$)/gm, '');
  return { assembly: text.replace(/^declare (?:!dbg !\d+ )/gm, 'declare '), plan };
}
