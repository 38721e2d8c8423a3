import type { Definition } from '../source/outline';
import { UNSET_BYTE } from '../values/memory';
import { AccessProbes } from './access-probes';
import { probe } from './assembly';
import { localWithGap } from './gaps';
import type { Node } from './metadata';
import { tokenAt, type Module } from './module';
import { canRecurse, type Routine } from './plan';
import { definitionOf, routineOf } from './routine';
import { FRAME, StepProbes } from './step-probes';

/** Each function that can recurse is exported under this and its number. */
export const ROUTINE_EXPORT = 'impera.routine.';

/** A function's assembly, without its closing brace. */
export interface Assembled {
  readonly head: string;
  readonly body: readonly string[];
  readonly node: Node;
}

function exported(head: string, name: string): string {
  return head
    .replace(/^define internal/, 'define hidden')
    .replace(/ #\d+(?!.*\))/, `$& "wasm-export-name"="${name}"`);
}

/** The compiler gives a function no column, so it is found from what it holds. */
function definitionIn(module: Module, { body, node }: Assembled): Definition | undefined {
  for (const line of body) {
    const location = module.metadata.of(line);
    const token = location?.number('line') ? tokenAt(module, location) : undefined;
    const definition = token === undefined ? undefined : definitionOf(node, module.outline, token);
    if (definition) return definition;
  }
  return undefined;
}

/** C may end without a `return`, and then gives what its result's place held before. */
function unsetResult(line: string, { result }: Routine): string[] {
  if (!result || !/^ {2}%retval = alloca (i\d+|ptr|float|double),/.test(line)) return [];
  const byte = UNSET_BYTE - 256;
  return [`  call void @llvm.memset.p0.i32(ptr %retval, i8 ${byte}, i32 ${result.size}, i1 false)`];
}

export function instrumentFunction(module: Module, assembled: Assembled): string[] {
  const { head, body, node } = assembled;
  const definition = definitionIn(module, assembled);
  const routine = routineOf(node, module.outline, definition);
  const number = module.plan.routines.push(routine) - 1;
  const result = head.includes(' sret(') ? '%agg.result' : FRAME;
  const steps = new StepProbes(module, routine, definition, body, result);
  const accesses = new AccessProbes(module, body, definition?.end.line ?? routine.mark.line);
  const [entry = '', ...rest] = body.flatMap((line, place) => [
    ...steps.before(line),
    ...accesses.before(place),
    localWithGap(line),
    ...steps.after(line),
    ...unsetResult(line, routine),
  ]);
  return [
    canRecurse(routine) ? exported(head, ROUTINE_EXPORT + number) : head,
    entry,
    `  ${FRAME} = alloca i128, align 16`,
    '  %impera.lowest = call ptr @llvm.stacksave.p0()',
    probe('enter', `i32 ${number}`, `ptr ${FRAME}`, 'ptr %impera.lowest'),
    ...rest,
  ];
}
