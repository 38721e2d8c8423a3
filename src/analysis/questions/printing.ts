import { leavingStep } from '../../trace/text';
import type { PrintQuestion } from './model';
import { callersOf, type Print, type Stretch } from './stretch';

type PrintChoice = PrintQuestion['choices'][number];

/** In characters. */
const MAX_PRINT = 44;

/** As a button shows it. */
const textOf = ({ text }: Print): string => text.trim().replace(/\s+/g, ' ');

function taken(why: PrintChoice['why'], print: Print | undefined): PrintChoice[] {
  if (!print || print.text.length > MAX_PRINT) return [];
  return [{ why, text: textOf(print), source: print.owner.call, tells: print.step }];
}

export function printQuestion(print: Print, { prints }: Stretch): PrintQuestion | undefined {
  const { step, line, owner } = print;
  const right = taken('right', print);
  if (right.length === 0 || !print.isOwn) return undefined;
  const order = prints.indexOf(print);
  const [before, after] = [prints.slice(0, order), prints.slice(order + 1)];
  const callers = new Set(callersOf(owner));
  const alike = (other: Print): boolean => other.line === line;
  const returned = owner.callees.findLast(({ call }) => leavingStep(call) < step);
  const choices: PrintChoice[] = [
    ...right,
    ...taken(
      'call-order',
      after.findLast((other) => alike(other) && callers.has(other.owner)),
    ),
    ...taken(
      'caller-changed',
      before.findLast((other) => alike(other) && other.owner === returned),
    ),
    ...(returned?.call.end === 'returned'
      ? [{ why: 'all-ends', source: returned.call } as const]
      : []),
    ...taken('comes-later', after[0]),
    ...taken('already-printed', before.at(-1)),
    ...taken('comes-later', after[1]),
    ...taken('already-printed', before.at(-2)),
  ];
  return { kind: 'print', step, about: owner, line, bindings: [], choices };
}
