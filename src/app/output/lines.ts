import type { Run } from '../../hanoi/run';
import type { NamedMove } from '../../hanoi/template';
import { outputAt, seekOutput, type Position } from '../../trace/position';
import { printedBy } from '../../trace/printed';
import type { Session } from '../state/session.svelte';
import { settings } from '../state/settings.svelte';

/** A run's output as lines, which count from 1. */
interface Lines {
  total(): string;
  countBy(position: Position): bigint;
  textOf(line: bigint, session: Session): string;
  stepOf(line: bigint): bigint;
}

/** Longer than any screen shows; one line may hold megabytes. */
const MAX_LINE = 2000;

export function linesOf({ trace, setup }: Run): Lines {
  if (setup) {
    return {
      total: () => settings.words.views.output.total(trace.root.totals.outputs),
      countBy: (position) => position.outputs,
      textOf: (line) =>
        settings.moveWording(outputAt(seekOutput(trace, line)) as NamedMove).join(String(line)),
      stepOf: (line) => seekOutput(trace, line).step,
    };
  }
  const printed = printedBy(trace);
  return {
    total: () => settings.words.views.output.totalLines(printed.lineCount),
    countBy: (position) => BigInt(printed.linesBy(position)),
    textOf: (line, { position }) => printed.lineBy(position, Number(line)).slice(0, MAX_LINE),
    stepOf: (line) => printed.stepOfLine(Number(line)),
  };
}
