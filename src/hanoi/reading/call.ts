import { isCall, type Call } from '../../trace/model';
import { MAX_DISKS } from '../setup';
import { areUsualNumbers, type Known } from './found';

const FLAG = /^(?:true|false|none|null|undefined)$/i;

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
  return Object.values(call?.args ?? {}).map((value) =>
    String(value).replace(/^(['"])(.*)\1$/, '$2'),
  );
}

/** What a call prints itself, or through a helper. */
export function ownOutput(call: Call, outer = call.name): string {
  const texts = call.body.map((item) => {
    if (isCall(item)) return item.name === outer ? '' : ownOutput(item, outer);
    return typeof item.output === 'string' ? item.output : '';
  });
  return texts.join('');
}

/** What a call's arguments say of its task, if it has the disks and two or three pegs. */
export function taskOfCall(args: readonly string[]): Known {
  const words = args.filter((value) => /^\p{L}[\p{L}\d_ -]*$/u.test(value) && !FLAG.test(value));
  const numbers = args.filter((value) => /^\d+$/.test(value));
  // Where the pegs are numbers too, the disks come before them or after them.
  const [disks, ...names] =
    [[numbers[0], ...words], numbers, [numbers.at(-1), ...numbers.slice(0, -1)]]
      .map((values) => values.slice(0, 4) as [string | undefined, ...string[]])
      .find(([count, ...pegs], index) => {
        const arePegs = index === 0 || areUsualNumbers(pegs);
        const areDisks = Number(count) >= 1 && Number(count) <= MAX_DISKS;
        return arePegs && areDisks && pegs.length > 1 && new Set(pegs).size === pegs.length;
      }) ?? [];
  // The first peg is the start. Of three, either of the others may be the target.
  const target = names.length === 2 ? names[1] : undefined;
  return { names, disks: disks === undefined ? disks : Number(disks), start: names[0], target };
}
