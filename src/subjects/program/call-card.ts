import {
  givenTo,
  isChanged,
  isPrivate,
  outputOf,
  resultOf,
} from '../../analysis/wrong-call/account';
import { strokesOf } from '../../analysis/wrong-call/drawing';
import { memosIn, wordsRunBy, type Recorded } from '../../analysis/wrong-call/surroundings';
import { fittedCall } from '../../drawing/fitted-text';
import { shorten } from '../../drawing/text';
import { isCall, type Call } from '../../trace/model';
import { resultText } from '../../trace/text';
import { isObject } from '../../trace/values';
import { contrasted, textOf } from './difference';

/** All that it takes to tell whether a call is right. */
export interface CallCard {
  readonly title: string;
  /** What it had that its title does not show, and that it left as it was. */
  readonly given: readonly { readonly name: string; readonly text: string }[];
  readonly result?: string;
  readonly changes: readonly {
    readonly name: string;
    readonly before: string;
    readonly after: string;
  }[];
  readonly output: string;
  /** Whether it drew, or moved a turtle. */
  readonly draws: boolean;
}

/** In characters. */
const [MAX_TITLE, MAX_VALUE, MAX_OUTPUT] = [90, 400, 4000];

export function cardOf(trace: Recorded, call: Call): CallCard {
  const title = fittedCall(call, MAX_TITLE);
  const words = wordsRunBy(trace, call);
  const all = givenTo(trace, call).filter(
    ({ name, role }) =>
      !memosIn(trace).names.includes(name) && (role !== 'global' || words.has(name)),
  );
  const result = resultOf(call);
  const changed = all.filter((given) => isChanged(trace, given) && !(result && isPrivate(given)));
  return {
    title,
    given: all
      .filter((given) => !changed.includes(given))
      .flatMap(({ name, role, before }) => {
        const text = textOf(before, MAX_VALUE);
        const isInTitle = role !== 'global' && role !== 'closure' && title.includes(text);
        return isInTitle ? [] : { name, text };
      }),
    // An object that it changed is written out below.
    result:
      result &&
      (changed.some(({ after }) => isObject(after.value) && after.value === result.value)
        ? resultText(call)
        : textOf(result, MAX_VALUE)),
    changes: changed.map(({ name, ...sides }) => {
      const [before, after] = contrasted(sides.before, sides.after, MAX_VALUE);
      return { name, before, after };
    }),
    output: shorten(outputOf(trace, call), MAX_OUTPUT),
    draws: strokesOf(trace, call).length > 0,
  };
}

/** The lines that a call ran itself, without its head. */
export function ownLinesOf({ body }: Call): number[] {
  const lines = body.flatMap((item) =>
    isCall(item) || item.kind === 'call' ? [] : Number(item.site),
  );
  return [...new Set(lines)].sort((one, other) => one - other);
}
