import type { Outline } from './outline';
import { isName } from './tokens';

/** These are no calls, take constant time, or only copy items, which the trace then counts. */
const COUNTED = new Set(
  `if for while switch return sizeof int long double char abs fabs floor ceil round sqrt pow max min
  swap printf putchar puts size length empty at front back top begin end push pop push_back pop_back
  emplace_back substr make_pair`.split(/\s+/),
);

/** The lines on which a library function may do any amount of work, in one step. */
export function bulkLinesIn(outline: Outline, own: ReadonlySet<string>): number[] {
  const { tokens } = outline;
  const lines = tokens.all.flatMap(({ text }, at) => {
    if (!isName(text) || tokens.text(at + 1) !== '(' || own.has(text) || COUNTED.has(text))
      return [];
    // A type before the name makes it a declaration.
    const before = tokens.text(at - 1);
    const isDeclared = isName(before) && !/^(return|else|do)$/.test(before);
    return isDeclared || /\bvector\s*<.*>$/.test(tokens.texts(at - 5, at - 1).join(' '))
      ? []
      : outline.statementOf(at).line;
  });
  return [...new Set(lines)];
}
