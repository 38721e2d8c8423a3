// What a program's calls are called in the tree: only what tells one from another.
import { dataOf } from '../../analysis/data/choice';
import { recursionOf, signatureOf, varies, type Recursive } from '../../analysis/recursion';
import { fittedText } from '../../drawing/fitted-text';
import { MAX_SHORT_LABEL } from '../../drawing/labels';
import { memoised } from '../../trace/lists';
import { TOP_LEVEL, type Call, type Trace } from '../../trace/model';
import { callParts, entryVariables, terse } from '../../trace/text';

/** In characters. */
export const MAX_LABEL = 48;
/** What the brackets keep, however long the function's name is. */
const MIN_ARGUMENTS = 10;

/** Without the spaces between items, or the quotes of a string that cannot be mistaken for another. */
export function squeezed(text: string): string {
  return text.replace(
    /'(\p{L}+)'|'.*?'|".*?"|[,:{] | \}/gu,
    (part, word?: string) => word ?? (/^['"]/.test(part) ? part : part.trim()),
  );
}

/** The parameters that are the same in all of a function's calls, and whether the object of a method is. */
const constantsOf = memoised((calls: readonly Recursive[]) => {
  const [first] = calls;
  const receiverOf = ({ call }: Recursive): unknown =>
    call.receiver && entryVariables(call)[call.receiver];
  const names = Object.keys(first?.call.args ?? {});
  const constant = names.filter((name) => !varies(calls, name));
  const keepsObject = calls.some((call) => first && receiverOf(call) !== receiverOf(first));
  // If nothing else differs, the calls differ in what their objects hold.
  return { keepsObject, names: constant.length === names.length && !keepsObject ? [] : constant };
});

function partsOf(trace: Trace, own: Recursive, short: boolean): ReturnType<typeof callParts> {
  const { call } = own;
  const calls =
    recursionOf(trace).functions.find(
      ([first]) => first && signatureOf(first.call) === signatureOf(call),
    ) ?? [];
  const { names, keepsObject } = constantsOf(calls);
  const bounds = dataOf(trace).all.find(
    (datum) => datum.calls === calls && datum.parts?.bounds?.parameters.length === 2,
  )?.parts?.bounds;
  const kept = Object.entries(call.args).filter(
    ([name]) => !names.includes(name) && !bounds?.parameters.includes(name),
  );
  // Once some are left out, a bare number would not say which parameter it is.
  const isNamed = !short && kept.length < Object.keys(call.args).length;
  const named = kept.flatMap(([name, value]) =>
    isNamed && typeof value === 'number' ? [[name, 'named'] as const] : [],
  );
  const passing = { ...Object.fromEntries(named), ...call.passing };
  const { object, name, args } = callParts(
    { ...call, args: Object.fromEntries(kept), passing },
    terse,
  );
  const [first = 0, last = 0] = bounds?.rangeOf(own) ?? [];
  const range = bounds ? [last < first ? '∅' : `${first}..${last}`] : [];
  const order = Object.keys(call.args);
  const place = kept.filter(
    ([other]) => order.indexOf(other) < order.indexOf(bounds?.parameters[0] ?? ''),
  ).length;
  return {
    object: keepsObject ? object : undefined,
    name,
    args: args.toSpliced(place, 0, ...range),
  };
}

/** A `short` label leaves the name to the first call, if only one function recurses. */
export function treeLabel(trace: Trace, call: Call, short: boolean): string {
  if (call.name === TOP_LEVEL) return call.name;
  const recursion = recursionOf(trace);
  const own = recursion.of(call);
  const { object, name, args } = own ? partsOf(trace, own, short) : callParts(call, terse);
  const isBare = short && own && own !== recursion.calls[0] && recursion.functions.length === 1;
  const tight = short ? squeezed : String;
  const room =
    short && own !== recursion.calls[0] ? MAX_SHORT_LABEL + (isBare ? 0 : name.length) : MAX_LABEL;
  // An object with no fields, such as `Solution()`, tells no call from another.
  const owner = object === undefined || object.endsWith('()') ? [] : [object];
  if (isBare && owner.length + args.length > 0)
    return fittedText((cut) => [...owner, ...args].map((text) => cut(tight(text))).join(), room);
  const before =
    owner.map((text) => `${fittedText((cut) => cut(tight(text)), room / 2)}.`).join('') + name;
  const inside = fittedText(
    (cut) => args.map((text) => cut(tight(text))).join(short ? ',' : ', '),
    Math.max(room - before.length - 2, MIN_ARGUMENTS),
  );
  return `${before}(${inside})`;
}
