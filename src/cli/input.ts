import { createReadStream, existsSync, statSync } from 'node:fs';
import type { Command } from 'commander';
import { runSolver, type Run } from '../hanoi/run';
import { MAX_DISKS, readSetup, type SetupText } from '../hanoi/setup';
import { VARIANTS } from '../hanoi/variant';
import { keysOf } from '../trace/names';
import { cannot, CommandError } from './messages';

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

async function readSavedTrace(file: string): Promise<Run> {
  const { checkFileSize, decodeText, openSavedTrace } = await import('../formats/open');
  const pieces: Buffer[] = [];
  try {
    checkFileSize(statSync(file).size);
    // A pipe has no size beforehand, so what arrives is counted too.
    let size = 0;
    for await (const piece of createReadStream(file) as AsyncIterable<Buffer>) {
      size += piece.length;
      checkFileSize(size);
      pieces.push(piece);
    }
  } catch (error) {
    throw cannot(`read “${file}”`, error);
  }
  return openSavedTrace(decodeText(Buffer.concat(pieces.splice(0))));
}

/** Reads RUN: a number of disks for the solver, or else the name of a saved trace. */
export async function readRun(text: string, solver: SolverText): Promise<Run> {
  if (NUMERIC.test(text.normalize('NFKC'))) return runSolver(readSetup({ ...solver, n: text }));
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
  return readSavedTrace(text);
}
