import { isCall, type Call } from '../../trace/model';
import { MAX_DISKS } from '../setup';

/** The arguments of a program's outermost recursive call, or else of its first call, as text. */
export function outerArguments(root: Call): string[] {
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
  const { args = {} } = recursive(root) ?? root.body.find(isCall) ?? {};
  return Object.values(args).map((value) => String(value).replace(/^(['"])(.*)\1$/, '$2'));
}

export interface CallEvidence {
  readonly disks?: number;
  readonly pegs: readonly string[];
}

/** The disks and the pegs among arguments. Where the pegs are numbers too, the disks come first. */
export function callEvidence(args: readonly string[], names: readonly string[]): CallEvidence {
  const place = args.findIndex((value) => /^[1-9]\d*$/.test(value) && Number(value) <= MAX_DISKS);
  const pegs = [
    ...new Set(args.filter((value, index) => index !== place && names.includes(value))),
  ];
  return { pegs, disks: place >= 0 && pegs.length >= 2 ? Number(args[place]) : undefined };
}
