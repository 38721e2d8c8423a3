import { checkPegNames, defaultPegs, MAX_MISTAKEN_DISKS, type Setup } from '../../hanoi/setup';
import { solve } from '../../hanoi/solver';
import { isCorrect, isTwoPeg, ROLES } from '../../hanoi/variant';
import type { Source } from '../../subjects/run';
import type { Call, StepKind, Trace } from '../../trace/model';
import { codeWithCall, type ProgramSource } from '../../trace/program';
import { checkBulk } from './bulk';
import { damaged } from './damage';
import { packTables } from './pack';
import { sourceOf, type SavedStep, type SavedTrace } from './schema';
import { unpackTables } from './unpack';
import { unpackHeap } from './unpack-heap';
import { unpackUsage } from './usage';

const PROGRAM_KINDS: readonly StepKind[] = ['call', 'line', 'return'];

function checkSetup({ disks, variant, pegs, from, to }: Setup): void {
  checkPegNames(pegs);
  const isAllowed =
    from !== to &&
    pegs.every((name) => name === name.trim()) &&
    ROLES.every((role) => variant.order.includes(role)) &&
    (isCorrect(variant) || disks <= MAX_MISTAKEN_DISKS) &&
    (!isTwoPeg(variant) || String(pegs) === String(defaultPegs(variant)));
  if (!isAllowed) throw damaged('setup', 'source.setup');
}

function checkProgramSteps(source: ProgramSource, steps: readonly SavedStep[]): void {
  const lines = codeWithCall(source).split(/\r\n|[\n\r\u2028\u2029]/).length;
  const stray = steps.findIndex(
    ([kind, site, output]) =>
      !PROGRAM_KINDS.includes(kind) ||
      typeof site !== 'number' ||
      site < 1 ||
      site > lines ||
      Array.isArray(output),
  );
  if (stray >= 0) throw damaged('step', `steps.${stray}`);
}

function checkTotals({ totals }: SavedTrace, root: Call): void {
  for (const key of ['steps', 'calls', 'outputs'] as const) {
    if (totals[key] !== String(root.totals[key])) throw damaged('totals', `totals.${key}`);
  }
}

/** The trace in a file of the right shape, if it also makes sense. It uses up the tables. */
export function traceOf(saved: SavedTrace): Trace<Source> {
  const { source, ending } = saved;
  if (source.kind === 'program') {
    checkBulk(saved, source.code);
    checkProgramSteps(source, saved.steps);
  }
  const heap = source.kind === 'program' ? unpackHeap(saved) : undefined;
  const root = unpackTables(saved, heap);
  checkTotals(saved, root);
  if (source.kind === 'program') {
    // Even an empty program enters its top level.
    if (root.body.length === 0) throw damaged('body', 'records.0');
    if ((ending.raisedAt ?? 0) > root.totals.steps) throw damaged('totals', 'ending.raisedAt');
    return { source: sourceOf(source), root, ending, heap, usage: unpackUsage(saved, heap) };
  }
  // The views derive towers and narration from the setup, so the records must be the setup's own.
  checkSetup(source.setup);
  const solved = solve(source.setup);
  const isSame = packTables(root).join() === packTables(solved.root).join();
  if (ending.reason !== solved.ending.reason || !isSame) throw damaged('solver');
  return solved;
}
