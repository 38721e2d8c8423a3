import { calledNothing } from '../../analysis/failure';
import { acts } from '../../analysis/wrong-call/conventions';
import type { Difference } from '../../analysis/wrong-call/difference';
import { strokesOf } from '../../analysis/wrong-call/drawing';
import { Inquiry, type Verdict } from '../../analysis/wrong-call/search';
import type { Recorded } from '../../analysis/wrong-call/surroundings';
import { calleesOf, suspectBy, type Suspect } from '../../analysis/wrong-call/suspects';
import { fittedCall } from '../../drawing/fitted-text';
import { keepingLast } from '../../trace/lists';
import type { Call, Step } from '../../trace/model';
import { leavingStep } from '../../trace/text';
import { entryPointOf } from '../../trace/top-level';
import type { ProgramFinding } from '../../wording/explain-finding';
import { wrongCallWording, type WrongCallWording } from '../../wording/wrong-calls';
import type { Subject } from '../run';
import type { Search } from '../search';
import { explainDifference, resultInDepth } from './difference';

/** In characters. */
const MAX_CALL = 60;
/** More sub-calls than this are not named one by one. */
const MAX_NAMED = 3;

export const nameOf = (call: Call): string => fittedCall(call, MAX_CALL);

const lastLineOf = ({ body }: Call): number => Number((body.at(-1) as Step).site);

/** Whether its result is all that came of a call, and so is what is wrong with it. */
function onlyReturns(trace: Recorded, call: Call): boolean {
  return call.result !== undefined && !acts({ trace, call }) && strokesOf(trace, call).length === 0;
}

function explainCulprit(
  trace: Recorded,
  culprit: Suspect,
  difference: Difference | undefined,
  words: WrongCallWording,
): string {
  const { call } = culprit;
  if (!culprit.caller) return words.outside;
  const callees = [...calleesOf(trace, culprit)].map((callee) => callee.call);
  const [name, line] = [nameOf(call), lastLineOf(call)];
  if (difference ? difference.in !== 'result' : !onlyReturns(trace, call))
    return words.doesWrong(name, callees.length > 0);
  const result = resultInDepth(call) ?? words.nothing;
  const given = callees.slice(0, MAX_NAMED).flatMap((callee) => {
    const gave = resultInDepth(callee);
    return gave === undefined ? [] : [[nameOf(callee), gave] as const];
  });
  return given.length > 0 && given.length === callees.length
    ? words.madeOf(given, name, result, line)
    : words.returnsWrong(name, result, line, callees.length > 0);
}

/** Where an inquiry has got to. With calls left in doubt, it blames none. */
export function findingOf(
  { trace, focus, left }: Inquiry,
  difference?: Difference,
): ProgramFinding {
  const call = entryPointOf(focus.call) ?? focus.call;
  const [open] = left;
  return {
    kind: 'wrong-result',
    step: BigInt(leavingStep(call)),
    call,
    line: lastLineOf(call),
    heading: (catalogue) =>
      wrongCallWording(catalogue).headings[
        !focus.caller ? 'topLevel' : open ? 'unplaced' : 'found'
      ],
    explain(catalogue) {
      const words = wrongCallWording(catalogue);
      const told = open
        ? words.unplaced(focus.caller && nameOf(call), nameOf(open.call), left.length - 1)
        : explainCulprit(trace, focus, difference, words);
      return difference ? `${told} ${explainDifference(difference, words)}` : told;
    },
  };
}

function searchIn(trace: Recorded, verdicts: readonly Verdict[]): Search {
  const inquiry = new Inquiry(trace, verdicts);
  const { focus, left } = inquiry;
  const asked = inquiry.next()?.call;
  const suspected = new Set([focus, ...left].map(({ call }) => call));
  return {
    asked,
    left: left.length,
    finding: asked ? undefined : findingOf(inquiry),
    culprit: left.length === 0 && focus.caller ? focus.call : undefined,
    clears: (call) => suspectBy(trace, call.entered ?? 1)?.call === call && !suspected.has(call),
  };
}

/** A run that was cut has no result, and its findings say why. */
export function searchable(trace: Recorded): Pick<Subject, 'search'> {
  if (trace.ending.reason !== 'finished' || calledNothing(trace) || !trace.heap) return {};
  return { search: keepingLast((verdicts) => searchIn(trace, verdicts)) };
}
