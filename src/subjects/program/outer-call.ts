import { isCall, unquoted, type Call } from '../../trace/model';

/** A program's outermost recursive call, or else its first call. */
export function outerCall(root: Call): Call | undefined {
  const active = new Map<string, Call>();
  function recursive(call: Call): Call | undefined {
    const outer = active.get(call.name);
    if (outer) return outer;
    active.set(call.name, call);
    for (const item of call.body) {
      const inner = isCall(item) && recursive(item);
      if (inner) return inner;
    }
    active.delete(call.name);
    return undefined;
  }
  return recursive(root) ?? root.body.find(isCall);
}

export function argumentsOf(call: Call | undefined): string[] {
  return Object.values(call?.args ?? {}).map(unquoted);
}

/** What a call prints itself, or through a helper. */
export function ownOutput(call: Call, outer = call.name): string {
  const texts = call.body.map((item) => {
    if (isCall(item)) return item.name === outer ? '' : ownOutput(item, outer);
    return typeof item.output === 'string' ? item.output : '';
  });
  return texts.join('');
}
