import { Sections } from '../../wasm/binary';
import { compileOnOwnStacks } from '../../wasm/own-stack';
import { ROUTINE_EXPORT } from '../ir/instrument-function';
import { canRecurse } from '../ir/plan';
import { Foresight } from '../values/foresight';
import { runProcess, type Facts } from './process';
import { redirectStores } from './stores';

/** A function compiled without optimising may take a few kilobytes of the host's stack. */
const CALLS_PER_STACK = 64;

/** Runs a linked program, and once more if the first run was only a rehearsal. */
export async function execute(
  binary: Uint8Array,
  facts: Facts,
  report: (batch: string) => void,
  askForInput: () => string,
): Promise<void> {
  const sections = Sections.of(binary);
  redirectStores(sections);
  const recursions = facts.plan.routines.flatMap((routine, number) =>
    canRecurse(routine)
      ? { place: sections.placeOf(ROUTINE_EXPORT + number), callsPerStack: CALLS_PER_STACK }
      : [],
  );
  const [compiled, foresight] = [await compileOnOwnStacks(sections, recursions), new Foresight()];
  let input: Uint8Array | undefined;
  const readInput = (): Uint8Array => (input ??= new TextEncoder().encode(askForInput()));
  const setting = { ...facts, ...compiled, foresight, report, readInput };
  await runProcess(setting);
  if (!foresight.isTakenBack) return;
  foresight.isRehearsal = false;
  await runProcess(setting);
}
