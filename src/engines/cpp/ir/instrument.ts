// Adds probes to the functions that the user wrote, and takes the debugging information out.
import type { Outline } from '../source/outline';
import { reachesIn } from '../source/reach';
import type { Dialect } from '../toolchain/commands';
import type { Draft } from '../toolchain/draft';
import { UNSET_BYTE } from '../values/memory';
import { AccessProbes } from './access-probes';
import { closingOf, probe, PROBES, rankOf, SYMBOL } from './assembly';
import { Metadata, type Node } from './metadata';
import { tokenAt, type Module } from './module';
import { canRecurse, indexIn, Plan } from './plan';
import { definitionOf, isTraced, ownerOf, plainNameOf, routineOf } from './routine';
import { FRAME, StepProbes } from './step-probes';
import { typeOf } from './types';

/** Lies after each array, so that the address just past its end is no other variable's. */
const GAP = '[16 x i8]';
/** Each function that can recurse is exported under this and its number. */
export const ROUTINE_EXPORT = 'impera.routine.';

interface Source {
  readonly head: string;
  readonly body: string[];
  readonly node: Node;
}

/** The module's lines, with each function that is to be traced as one part. */
function partsOf(lines: readonly string[], metadata: Metadata): (string | Source)[] {
  const parts: (string | Source)[] = [];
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

function withGap(line: string): string {
  const [, start, item, count] = /^( {2}%\S+ = )alloca (.+), i32 (%\S+), /.exec(line) ?? [];
  if (start) {
    const longer = `${start.trim().slice(0, -2)}.longer`;
    return `  ${longer} = add i32 ${count}, 1\n${start}alloca ${item}, i32 ${longer}, align 16`;
  }
  if (line.startsWith(' '))
    return line.replace(/ = alloca (\[.*\]), /, ` = alloca { $1, ${GAP} }, `);
  const open = /^@.*? (?:global|constant) (?=[[<])/.exec(line)?.[0].length;
  if (open === undefined) return line;
  const type = line.slice(open, closingOf(line, open) + 1);
  const [, value, rest] = /^(.*?)((?:, comdat)?, align \d+, !dbg .*)$/.exec(line.slice(open)) ?? [];
  return `${line.slice(0, open)}{ ${type}, ${GAP} } { ${value}, ${GAP} zeroinitializer }${rest}`;
}

function exported(head: string, name: string): string {
  return head
    .replace(/^define internal/, 'define hidden')
    .replace(/ #\d+(?!.*\))/, `$& "wasm-export-name"="${name}"`);
}

function instrumented(module: Module, { head, body, node }: Source): string[] {
  const { outline, metadata, plan } = module;
  const location =
    body
      .map((line) => metadata.of(line))
      .find((each) => each?.number('line') === node.number('line')) ??
    metadata.of(
      body.findLast(
        (line) => /^ {2}(ret|unreachable|br).*!dbg/.test(line) && metadata.of(line)?.number('line'),
      ) ?? '',
    );
  const definition = location && definitionOf(node, outline, tokenAt(module, location));
  const routine = routineOf(node, outline, definition);
  const number = plan.routines.push(routine) - 1;
  const result = head.includes(' sret(') ? '%agg.result' : FRAME;
  const steps = new StepProbes(module, routine, definition, body, result);
  const accesses = new AccessProbes(module, body, definition?.end.line ?? routine.mark.line);
  const [entry = '', ...rest] = body;
  const lines = rest.flatMap((line, index) => {
    const [checks, parts] = [accesses.before(index + 1), steps.around(line)];
    const place = Math.max(parts.indexOf(line), 0);
    // C may end without a `return`, and then gives what was there before.
    const unset = /^ {2}%retval = alloca (i\d+|ptr|float|double),/.exec(line)
      ? [
          `  call void @llvm.memset.p0.i32(ptr %retval, i8 ${UNSET_BYTE - 256}, i32 ${routine.result?.size ?? 0}, i1 false)`,
        ]
      : [];
    return [...parts.slice(0, place), ...checks, ...parts.slice(place).map(withGap), ...unset];
  });
  return [
    canRecurse(routine) ? exported(head, ROUTINE_EXPORT + number) : head,
    entry,
    `  ${FRAME} = alloca ${GAP}, align 16`,
    '  %impera.lowest = call ptr @llvm.stacksave.p0()',
    probe('enter', `i32 ${number}`, `ptr ${FRAME}`, 'ptr %impera.lowest'),
    ...lines,
  ];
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
    if (!variable?.isOwn || !variable.name || !variable.number('line')) return line;
    const [name, type] = [globalName(variable), typeOf(variable.child('type'))];
    const global = { name, type, line: variable.number('line'), reach: reaches.get(name) };
    globals.push(probe('global', indexIn(plan.globals, global), `ptr ${symbolOf(line)}`));
    ranks.set(
      symbolOf(line),
      rankOf(type.name.replace(/^[^[]*|\]/g, '').replace(/\[\d+/g, '$& x ')),
    );
    return type.kind === 'array' ? withGap(line) : line;
  }

  const lines = parts.flatMap((part) =>
    typeof part === 'string' ? withGlobal(part) : instrumented(module, part),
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
