import { runSolver } from '../../src/subjects/solver';
import { readSetup, type SetupText } from '../../src/hanoi/setup';
import { problemOf } from '../../src/trace/refusal';

export const runOf = (n: number, text: SetupText = {}) =>
  runSolver(readSetup({ n: String(n), ...text }));

/** The problem with which an action is refused. */
export function refusalOf(action: () => unknown) {
  try {
    action();
  } catch (error) {
    return problemOf(error);
  }
  throw new Error('Nothing was refused');
}

export const range = (count: number | bigint) =>
  Array.from({ length: Number(count) }, (_, index) => BigInt(index + 1));
