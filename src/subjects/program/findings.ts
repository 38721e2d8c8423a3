// A program's mistakes, each as a sentence with the real values.
import { mistakesIn, type Cut, type Mistake, type Raised } from '../../analysis/mistakes';
import type { BaseMissed } from '../../analysis/mistakes/base-missed';
import type { Sequence } from '../../analysis/mistakes/descent';
import type { SharedObject } from '../../analysis/mistakes/shared';
import { fittedCall } from '../../drawing/fitted-text';
import { shorten } from '../../drawing/text';
import type { HeapObject } from '../../trace/heap-object';
import { TOP_LEVEL, type Call, type Trace } from '../../trace/model';
import { runningFrame, seek } from '../../trace/position';
import { routesTo, routeText } from '../../trace/reach';
import { brief, entryVariables, resultText, terse } from '../../trace/text';
import { visibleIn } from '../../trace/variables';
import type { Catalogue } from '../../wording';
import type { ProgramFinding } from '../../wording/explain-finding';
import { MISTAKES, type MistakeWording } from '../../wording/mistakes';
import { withFullStop } from '../../wording/quote';
import { bareCode } from './bare-code';
import { treeLabel } from './labels';

/** In characters. */
const [MAX_CALL, MAX_VALUE, MAX_DETAIL] = [48, 24, 200];
/** How many items of a long row are shown at each place that matters. */
const SHOWN = 3;

const named = (call: Call): string => fittedCall(call, MAX_CALL);
const ownName = (call: Call): string | undefined =>
  call.name === TOP_LEVEL ? undefined : named(call);

/** The first items and those around one of them, with a gap for the rest. */
function abridged<Item>(
  items: readonly Item[],
  focus: number,
  write: (item: Item) => string,
): string[] {
  const from = focus - 1 > SHOWN + 1 ? focus - 1 : SHOWN;
  const to = Math.max(focus + 2, SHOWN + 1);
  return [
    ...items.slice(0, SHOWN).map(write),
    ...(from > SHOWN ? ['…'] : []),
    ...items.slice(from, to).map(write),
    ...(to < items.length ? ['…'] : []),
  ];
}

const pathText = (trace: Trace, calls: readonly Call[]): string =>
  abridged(calls, calls.length - 1, (call) => treeLabel(trace, call, false)).join(' → ');

/** How a parameter moves, up to the call that shows what is wrong with it. */
function movement(sequence: Sequence | undefined, call: Call, words: MistakeWording): string {
  if (!sequence) return words.keepsCalling(call.name);
  const { parameter, calls } = sequence;
  const values = abridged(calls, calls.indexOf(call), (each) =>
    shorten(terse(entryVariables(each)[parameter] ?? '', each.entered ?? 0), MAX_VALUE),
  );
  return words.goes(parameter, values.join(', '));
}

function explainMiss(
  { sequence, test, hasTests, call }: BaseMissed,
  words: MistakeWording,
): string {
  const moves = movement(sequence, call, words);
  if (!test) return (hasTests ? words.sameTests : words.noTest)(moves, call.name);
  return words.misses[test.miss](moves, test.text, test.holds, named(call));
}

function explainSharing(trace: Trace, mistake: SharedObject, words: MistakeWording): string {
  const { holder, object, step, seenAt, times, line, changedOn } = mistake;
  const variables = visibleIn(trace, runningFrame(seek(trace, BigInt(step))), step);
  const nameOf = (sought: HeapObject): string | undefined =>
    routesTo([sought], variables, step).map((route) => routeText(route, step))[0];
  const textAt = (at: number): string => shorten(brief(object, at), MAX_VALUE);
  const facts = { line, holder: nameOf(holder), before: textAt(step), after: textAt(seenAt) };
  return words.shared[mistake.way]({ ...facts, times, changedOn });
}

function explainRaise(trace: Trace, { call, line, path }: Raised, catalogue: Catalogue): string {
  const words = MISTAKES[catalogue.language];
  const { fault, detail = '', lackedInput } = trace.ending;
  const what = fault
    ? `${words.stopped(line, ownName(call))} ${catalogue.yours.faults[fault.kind]({ ...fault, detail })}`
    : words.raised(line, ownName(call), shorten(detail, MAX_DETAIL));
  return [
    withFullStop(what),
    ...(path.length > 1 ? [words.path(pathText(trace, path))] : []),
    ...(lackedInput ? [catalogue.yours.noInput] : []),
  ].join(' ');
}

function explainCut(
  { ending }: Trace,
  { call, line, descent }: Cut,
  words: MistakeWording,
): string {
  const reason = words.reasons[ending.reason as keyof MistakeWording['reasons']];
  const where = words.cut(reason, line, ownName(call));
  if (!descent) return where;
  const moves = movement(descent.sequence, descent.sequence?.calls[0] ?? call, words);
  return `${where} ${descent.test ? words.approaching(moves, descent.test) : words.undecided(moves)}`;
}

function explain(trace: Trace, mistake: Mistake, catalogue: Catalogue): string {
  const words = MISTAKES[catalogue.language];
  const { call, line } = mistake;
  switch (mistake.kind) {
    case 'result-dropped': {
      const { dropped, variable, isLaterUse, nothing } = mistake;
      const result = shorten(resultText(dropped) ?? '', MAX_VALUE);
      const facts = { line, result, giver: named(dropped), caller: named(call) };
      return words.dropped({ ...facts, variable, isLaterUse, nothing });
    }
    case 'no-progress': {
      const { cycle, changed } = mistake;
      const round = cycle.length > 2 ? pathText(trace, cycle) : undefined;
      const others = changed.length > 0 ? abridged(changed, 0, String).join(', ') : undefined;
      return words.repeated(named(call), line, round, others);
    }
    case 'base-missed':
      return explainMiss(mistake, words);
    case 'shared-object':
      return explainSharing(trace, mistake, words);
    case 'exception':
      return explainRaise(trace, mistake, catalogue);
    case 'cut':
      return explainCut(trace, mistake, words);
  }
}

export function programFindings(trace: Trace, text: string, language: string): ProgramFinding[] {
  return mistakesIn(trace, bareCode(text, language)).map((mistake) => ({
    kind: mistake.kind,
    step: BigInt(mistake.step),
    call: mistake.call,
    line: mistake.line,
    heading: (words) => MISTAKES[words.language].headings[mistake.kind],
    explain: (words) => explain(trace, mistake, words),
  }));
}
