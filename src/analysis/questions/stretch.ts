import type { Call, Step } from '../../trace/model';
import { brief } from '../../trace/text';
import { isUnset } from '../../trace/unset';
import { isObject } from '../../trace/values';
import { localsOf, type Place } from '../../trace/variables';
import { walk } from '../../trace/walk';
import type { Recursion, Recursive } from '../recursion';
import type { Binding } from './model';

/** A recursive call, and the line that made it. */
export interface Made {
  readonly callee: Recursive;
  readonly line: number;
  /** Where its caller waits. */
  readonly place: Place;
}

export interface Print {
  readonly step: number;
  readonly line: number;
  readonly text: string;
  /** What its helpers print is a recursive call's own. */
  readonly owner: Recursive;
  readonly isOwn: boolean;
}

/** The part of a call that questions are taken from. */
export interface Stretch {
  /** The calls that one recursive call makes of another, with nothing between them. */
  readonly made: readonly Made[];
  readonly prints: readonly Print[];
  /** No question is about a later step, though a wrong answer may come from one. */
  readonly last: number;
}

/** About as far as anyone steps in one sitting. */
export const STEPS_ASKED = 400;
/** How far on wrong answers are looked for. */
const STEPS_READ = 2000;
/** In variables and characters: more would not be one sentence. */
const [MAX_BINDINGS, MAX_VALUE] = [4, 20];

export function stretchOf(recursion: Recursion, top: Call, first: number): Stretch {
  const [made, prints]: [Made[], Print[]] = [[], []];
  const stack: { call: Call; index: number; line: number; owner?: Recursive }[] = [];
  let step = (top.entered ?? 1) - 1;
  walk(top, {
    enter(call) {
      if (step >= first + STEPS_READ) return false;
      const [below, callee] = [stack.at(-1), recursion.of(call)];
      if (below) below.index++;
      if (below && callee?.caller?.call === below.call)
        made.push({ callee, line: below.line, place: { call: below.call, index: below.index } });
      return stack.push({ call, index: 0, line: 0, owner: callee ?? below?.owner });
    },
    step({ site, output }, call, index) {
      const frame = stack.at(-1);
      if (!frame || step++ >= first + STEPS_READ) return;
      [frame.index, frame.line] = [index, Number(site)];
      const { owner, line } = frame;
      if (owner && typeof output === 'string' && output.trim())
        prints.push({ step, line, owner, isOwn: owner.call === call, text: output });
    },
    leave: () => stack.pop(),
  });
  return { made, prints, last: first + STEPS_ASKED };
}

export const lineOf = (item: Step | Call | undefined): number => Number((item as Step).site);

/** A generator's piece or a cached answer is no call as a learner means it. */
export const isOrdinary = ({ call }: Recursive): boolean => !call.trait && !call.yielded;

/** A frame's first few variables that hold a short scalar. */
export function scalarsAt(place: Place, step: number): Binding[] {
  return localsOf(place, step)
    .filter(({ value }) => !isObject(value) && !isUnset(value))
    .map(({ name, value }): Binding => [name, brief(value, step)])
    .filter(([, text]) => text.length <= MAX_VALUE)
    .slice(0, MAX_BINDINGS);
}

/** The calls around one, from its caller outwards. */
export function callersOf({ caller }: Recursive): Recursive[] {
  const callers = [];
  for (; caller; caller = caller.caller) callers.push(caller);
  return callers;
}
