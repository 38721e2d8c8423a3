import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { MAX_DISKS, readSetup, type SetupText } from '../hanoi/setup';
import { VARIANTS } from '../hanoi/variant';
import type { Lesson } from '../subjects/lesson/model';
import type { Run } from '../subjects/run';
import { runSolver } from '../subjects/solver';
import { keysOf } from '../trace/names';
import { CommandError } from './messages';

export type SolverText = Pick<SetupText, 'variant' | 'order' | 'pegs' | 'from' | 'to'>;

const SOLVER_OPTIONS: Record<keyof SolverText, { value: string; help: string }> = {
  variant: { value: 'name', help: `${keysOf(VARIANTS).join(', ')} (default: classic)` },
  order: { value: 'roles', help: 'the order of the parameters (default: from,to,aux)' },
  pegs: { value: 'names', help: 'three names (default: A,B,C; 1,2,3 for two-peg)' },
  from: { value: 'peg', help: 'the start (default: the first peg)' },
  to: { value: 'peg', help: 'the target (default: the last peg)' },
};

/** What was meant as a number of disks, even a negative or a fractional one. */
const NUMERIC = /^\s*([-+−–]?[.,]?\d[\d.,/]*)?\s*$/;

export const RUN_HELP = `a number of disks, 0 to ${MAX_DISKS}, or a saved trace file`;

export function addSolverOptions(command: Command): Command {
  command.optionsGroup('Solver:');
  for (const [key, { value, help }] of Object.entries(SOLVER_OPTIONS)) {
    command.option(`--${key} <${value}>`, help);
  }
  return command;
}

const isNumber = (text: string): boolean => NUMERIC.test(text.normalize('NFKC'));

async function readSaved(text: string, solver: SolverText): Promise<string> {
  if (!existsSync(text)) {
    throw new CommandError(
      `“${text}” is not a number, and no file has that name. Give ${RUN_HELP}.`,
    );
  }
  const given = keysOf(SOLVER_OPTIONS).find((key) => solver[key] !== undefined);
  if (given) {
    throw new CommandError(
      `A saved trace cannot be changed by --${given}. Leave it out, or give a number of disks.`,
    );
  }
  return (await import('./read-file')).readText(text);
}

/** Reads RUN: a number of disks for the solver, or else the name of a saved trace. */
export async function readRun(text: string, solver: SolverText): Promise<Run> {
  if (isNumber(text)) return runSolver(readSetup({ ...solver, n: text }));
  return (await import('../formats/open')).openSavedTrace(await readSaved(text, solver));
}

export async function readRunOrLesson(text: string, solver: SolverText): Promise<Run | Lesson> {
  if (isNumber(text)) return readRun(text, solver);
  const saved = await readSaved(text, solver);
  const { isLessonText, openLesson } = await import('../formats/lesson/open');
  return isLessonText(saved)
    ? openLesson(saved)
    : (await import('../formats/open')).openSavedTrace(saved);
}
