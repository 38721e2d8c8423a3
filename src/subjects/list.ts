import { listedMoves } from '../hanoi/moves';
import type { ReadList } from '../hanoi/reading';
import { makeCall, TOP_LEVEL, type Step, type Trace } from '../trace/model';
import { textSubject } from './program/text';
import type { Problem } from '../trace/refusal';
import type { ListSource, Run } from './run';

/** The top level is entered, each move is a step at its line, and the top level returns. */
export function listTrace(
  source: ListSource,
  moves: readonly { site: number; output: string }[],
): Trace<ListSource> {
  const body: Step[] = [
    { kind: 'call', site: 1 },
    ...moves.map(({ site, output }): Step => ({ kind: 'line', site, output })),
    { kind: 'return', site: moves.at(-1)?.site ?? 1 },
  ];
  const root = makeCall({ name: TOP_LEVEL, args: {} }, body, { end: 'returned' });
  return { source, root, ending: { reason: 'finished' } };
}

/** A list has no calls behind it, and is its own output. Without its moves, it may say why. */
export function listRun(
  trace: Trace<ListSource>,
  list?: Pick<ReadList, 'task' | 'moves' | 'replayed'> & Partial<ReadList>,
  unread?: Problem,
): Run {
  const moves =
    list && listedMoves(list, { madeBy: ({ outputs }) => outputs, stepOf: (move) => move + 1n });
  const subject = textSubject(trace, trace.source.text, { moves, reading: list?.reading, unread });
  const views = subject.views.filter((view) => !['stack', 'tree', 'output'].includes(view));
  return { trace, subject: { ...subject, name: 'moves', views, list: trace.source } };
}
