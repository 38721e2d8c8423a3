import type { Task } from '../rules';
import { MAX_DISKS, readDisks } from '../setup';

/** What the user says a list of moves is about, as typed. What is left out is read from the list. */
export interface Corrections {
  readonly disks?: string;
  readonly from?: string;
  readonly to?: string;
  readonly template?: string;
}

/** What is known of the task before the text is read. */
export interface Known {
  readonly names: readonly string[];
  readonly disks?: number;
  readonly start?: string;
  readonly target?: string;
}

export function areUsualNumbers(names: readonly string[]): boolean {
  return [/^[012]$/, /^[123]$/].some((usual) => names.every((name) => usual.test(name)));
}

export function taskCorrections({ disks, pegs, from, to }: Task): Corrections {
  return { disks: String(disks), from: pegs[from], to: pegs[to] };
}

export function knownByOptions({ disks, from, to }: Corrections): Known {
  const [count, start, target] = [disks, from, to].map((value) => value?.trim() || undefined);
  const names = [start, target].filter((name) => name !== undefined);
  return { names, disks: count === undefined ? count : readDisks(count), start, target };
}

/** A call tells its task if it has the disks and two or three pegs, of which the first is the start. */
export function knownByCall(args: readonly string[]): Known {
  const words = args.filter((value) =>
    /^(?!(?:true|false|none|null)$)\p{L}[\p{L}\d_ -]*$/iu.test(value),
  );
  const numbers = args.filter((value) => /^\d+$/.test(value));
  // Where the pegs are numbers too, the disks come before them or after them.
  const orders = [
    [...numbers.slice(0, 1), ...words],
    numbers,
    [...numbers.slice(-1), ...numbers.slice(0, -1)],
  ];
  for (const [count, ...rest] of orders) {
    const [disks, names] = [Number(count), rest.slice(0, 3)];
    const arePegs =
      names.length > 1 &&
      new Set(names).size === names.length &&
      (names[0] === words[0] || areUsualNumbers(names));
    if (arePegs && disks >= 1 && disks <= MAX_DISKS)
      return { names, disks, start: names[0], target: names[2] ? undefined : names[1] };
  }
  return { names: [] };
}
