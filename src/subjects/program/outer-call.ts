import { isCall, type Call } from '../../trace/model';
import { unquoted } from '../../trace/quoting';
import { writtenArgs } from '../../trace/text';
import { walk } from '../../trace/walk';

/** A program's outermost recursive call, or else its first call. */
export function outerCall(root: Call): Call | undefined {
  const active = new Map<string, Call>();
  let outer: Call | undefined;
  walk(root, {
    enter(call) {
      outer ??= active.get(call.name);
      if (!outer) active.set(call.name, call);
      return !outer;
    },
    leave: (call) => active.delete(call.name),
  });
  return outer ?? root.body.find(isCall);
}

export function argumentsOf(call: Call | undefined): string[] {
  return call ? Object.values(writtenArgs(call)).map(unquoted) : [];
}

/** What a call prints itself, or through a helper. */
export function ownOutput(outer: Call): string {
  let text = '';
  walk(outer, {
    enter: (call) => call === outer || call.name !== outer.name,
    step({ output }) {
      if (typeof output === 'string') text += output;
    },
  });
  return text;
}
