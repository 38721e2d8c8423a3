import { isSequence, itemsOf, lengthOf, valueOnEntry } from '../../../analysis/data/items';
import { isNothing } from '../../../analysis/data/links';
import type { Parts } from '../../../analysis/data/parts';
import { recursionOf, selfCallees, type Recursive } from '../../../analysis/recursion';
import type { ArrayFigure, Ladder } from '../../../drawing/data/array';
import type { Rung } from '../../../drawing/data/ladder';
import { memoised } from '../../../trace/lists';
import { leavingStep, resultText, terse } from '../../../trace/text';
import type { Value } from '../../../trace/values';
import type { Form } from '../../view-state';
import { cellText } from './cells';
import { isSliced, shownName, type Sight } from './sight';
import { stripOf } from './strips';

/** The call of the datum's function that the selected frame is, or helps. */
export function selectedCall({ trace, frames, datum }: Sight): Recursive | undefined {
  const name = datum?.calls[0]?.call.name;
  const frame = frames.findLast(({ call }) => call.name === name);
  return frame && recursionOf(trace).of(frame.call);
}

/** Of the calls that have been entered by a step. */
function levelsBy(top: Recursive, step: number): number {
  const calls = [top];
  for (const call of calls)
    for (const callee of selfCallees(call)) if (callee.entered <= step) calls.push(callee);
  return (calls.at(-1)?.level ?? 0) - top.level + 1;
}

const levelsUnder = memoised((top: Recursive) => levelsBy(top, Infinity));

function ladderOf(sight: Sight, parts: Parts, top: Recursive): Ladder {
  const { trace, name, isAhead, foresees } = sight;
  const now = isAhead ? 0 : sight.step;
  const selected = selectedCall(sight);
  const skipped = parts.bounds ? 1 : 0;

  function rungOf(each: Recursive): Rung {
    const { call, entered, level } = each;
    const { first = 0, size = 0 } = parts.of(each) ?? {};
    const isOver = call.end !== 'cut' && leavingStep(call) <= now;
    const isGiven = each === top && !isOver;
    const state = isOver
      ? 'finished'
      : each === selected
        ? 'running'
        : entered <= now || isGiven
          ? 'waiting'
          : 'future';
    function texts(): string[] {
      const at = isOver ? leavingStep(call) : Math.max(now, entered);
      const { result } = call;
      const items = (list: Value[]): string[] => list.map((item) => cellText(item, at));
      if (isOver && call.end === 'threw') return ['!'];
      if (isOver && isSequence(result) && lengthOf(result, at) === size)
        return items(itemsOf(result, at));
      const array = valueOnEntry(trace, call, name);
      const gives = isOver && result !== undefined && result !== array && !isNothing(result);
      if (gives) return [`${size > 1 ? '= ' : ''}${resultText(call, terse)}`];
      const from = parts.bounds ? first : 0;
      // A slice that its call has shortened is shown as it was given.
      const time = isSequence(array) && lengthOf(array, at) < from + size ? entered : at;
      return isSequence(array) ? items(itemsOf(array, time, from, from + size)) : [];
    }
    return { row: level - top.level - skipped, first, size, state, texts };
  }

  return {
    rows: (foresees ? levelsUnder(top) : levelsBy(top, now)) - skipped,
    holdsArray: !parts.bounds,
    rungs(leastSize) {
      const rungs = [];
      const calls = [top];
      for (const call of calls) {
        const rung = rungOf(call);
        if (rung.state === 'future' && !foresees) continue;
        if (rung.size < leastSize && rung.state !== 'waiting' && rung.state !== 'running') continue;
        if (rung.row >= 0) rungs.push(rung);
        for (const callee of selfCallees(call)) calls.push(callee);
      }
      return rungs;
    },
  };
}

export function arrayFigure(sight: Sight, value: Value, form: Form): ArrayFigure {
  const { name, datum, outermost } = sight;
  const call = selectedCall(sight);
  // A name that was bound anew holds another array than the parts are of.
  const owner = datum && isSliced(datum) ? outermost : (call ?? outermost);
  const parts =
    owner && valueOnEntry(sight.trace, owner.call, name) === value ? datum?.parts : undefined;
  const part = call && parts?.of(call);
  const lit = part?.isCertain ? ([part.first, part.first + part.size - 1] as const) : undefined;
  const ladder =
    form === 'ladder' && parts && outermost ? ladderOf(sight, parts, outermost) : undefined;
  return {
    kind: 'array',
    strip: { ...stripOf(sight, shownName(sight), value, datum), lit },
    hasBars: form === 'bars',
    ladder,
  };
}
