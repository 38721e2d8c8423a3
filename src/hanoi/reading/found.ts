import { byFrequency, narrow } from '../../trace/groups';
import { itemAt } from '../../trace/lists';
import { findName } from '../../trace/names';
import { Refusal } from '../../trace/refusal';
import { PEGS } from '../rules';
import { templateOf } from '../wording';
import { areUsualNumbers, type Known } from './known';
import type { Layout, Matches } from './match';
import { excerpt, isMissing, isNumber } from './text';
import { largestNamed, STRAY, tryMoves, type Columns, type Trial } from './trial';

declare module '../../trace/refusal' {
  interface Problems {
    'list-too-long': { limit: number };
  }
}

/** Room for 22 disks, in a few hundred megabytes of memory. */
const MAX_LIST_MOVES = 5_000_000;
/** Enough ignored lines to see what kind they are. */
const SHOWN_IGNORED = 5;

/** Lines that are not blank and hold no move. */
export interface Ignored {
  readonly count: number;
  readonly first: readonly { readonly line: number; readonly text: string }[];
}

type Route = Record<'from' | 'to', number>;

/** The moves in a text, and where each stands. */
export class Found implements Columns {
  from: number[] = [];
  readonly to: number[] = [];
  disk: number[] = [];
  readonly starts: number[] = [];
  readonly ends: number[] = [];
  /** How many disks there are, if the text shows the towers. */
  shownDisks: number | undefined;
  /** Some move names a fourth peg. A missing value is none. */
  hasFourthPeg = false;
  /** The moves name only a disk and its target. */
  lacksSources = false;
  /** The move that the outermost traced call printed itself. */
  ownMove: Route | undefined;
  /** The wording of the first move's line, if that may as well be a heading. */
  prompted: string | undefined;
  #trial: Trial | undefined;

  constructor(
    readonly names: readonly string[],
    readonly shape: string,
  ) {}

  get count(): number {
    return this.to.length;
  }

  /** From the peg that the first move leaves. */
  get trial(): Trial {
    return (this.#trial ??= tryMoves(this));
  }

  /**
   * The outermost call's own move: that of the largest disk, or the middle one. It goes from the start
   * to the target, however wrong the calls around it are.
   */
  mainMove(disks = largestNamed(this) || Math.ceil(Math.log2(this.count + 1))): Route | undefined {
    const named = this.disk.indexOf(disks);
    const move = named < 0 && this.count === 2 ** disks - 1 ? this.count >> 1 : named;
    const { from = STRAY, to = STRAY } = this.ownMove ?? {
      from: this.from[move],
      to: this.to[move],
    };
    return from === to || from === STRAY || to === STRAY ? undefined : { from, to };
  }

  pegOf(name: string | undefined): number | undefined {
    return PEGS[this.names.indexOf(findName(name ?? '', this.names) ?? '')];
  }

  add(from: number, to: number, disk: number, start: number, end: number): void {
    if (this.count === MAX_LIST_MOVES) {
      throw new Refusal({ code: 'list-too-long', limit: MAX_LIST_MOVES });
    }
    this.from.push(from);
    this.to.push(to);
    this.disk.push(disk);
    this.starts.push(start);
    this.ends.push(end);
  }
}

/** `01` and `1` are one peg. */
const pegName = (value: string): string => (isNumber(value) ? String(Number(value)) : value);

/** Whether names differ only in a last letter or digit, and so have an order. */
export function areSeries(names: readonly string[]): boolean {
  return new Set(names.map((name) => name.replace(/[\p{Lu}\p{Ll}\d]$/u, ''))).size === 1;
}

/** The pegs among the values in their places: those that are known, and then the commonest. */
export function pegsAmong(values: readonly string[], known: Known): string[] {
  const seen = byFrequency(values.filter((value) => !isMissing(value)).map(pegName));
  const stated = known.names.flatMap((name) => findName(name, seen) ?? []);
  // Arithmetic on pegs that goes wrong can print a stray number more often than a real one.
  const isOdd = seen.every(isNumber) && !areUsualNumbers(seen.slice(0, 3));
  const usual = seen.filter((name) => isOdd && /^[123]$/.test(name));
  return [...new Set([...stated, ...usual, ...seen])].slice(0, 3);
}

/** A disk leaves the peg to which it last went. */
function sourcesFrom({ to, disk }: Columns, start: number): number[] {
  const pegOfDisk = new Map<number, number>();
  return disk.map((named, index) => {
    const source = pegOfDisk.get(named) ?? start;
    pegOfDisk.set(named, itemAt(to, index));
    return source;
  });
}

/** The moves that matches state. Their disks count from 1. */
export function movesOf(matches: Matches, layout: Layout, known: Known): Found {
  const found = new Found(layout.names, templateOf(layout.wordings));
  const pegs = new Map(layout.names.map((name, peg) => [name, peg]));
  const pegOf = (value = ''): number => {
    const peg = pegs.get(value) ?? pegs.get(pegName(value));
    found.hasFourthPeg ||= peg === undefined && !isMissing(value);
    return peg ?? STRAY;
  };
  const fields = layout.wordings.map(({ places }) => ({
    from: places.indexOf('from'),
    to: places.indexOf('to'),
    disk: places.indexOf('disk'),
  }));
  matches.forEach(({ wording, values, start, end, prompt }) => {
    if (prompt)
      found.prompted = prompt.trimStart() + templateOf([itemAt(layout.wordings, wording)]);
    const { from, to, disk } = itemAt(fields, wording);
    const named = disk < 0 ? NaN : Number(values[disk]);
    found.add(from < 0 ? STRAY : pegOf(values[from]), pegOf(values[to]), named, start, end);
  });

  // A base case with a wording of its own may never name disk 0.
  const [first, second] = found.disk;
  const [zeros = 0, ones = 0] = [0, 1].map((disk) => found.disk.filter((it) => it === disk).length);
  const hasZero = zeros > 0 && (found.count === 1 || (ones > 0 && zeros >= ones));
  if (hasZero || (Number.isNaN(first) && second === 1))
    found.disk = found.disk.map((disk) => disk + 1);

  found.lacksSources = fields.every(({ from }) => from < 0);
  if (found.lacksSources) {
    const sources = narrow(
      PEGS.map((start) => ({ start, from: sourcesFrom(found, start) })),
      ({ start }) => start === found.pegOf(known.start),
      ({ from }) => tryMoves({ from, to: found.to, disk: [] }).taken.length,
    );
    found.from = itemAt(sources, 0).from;
  }
  return found;
}

/** The line on which each move ends, and the lines that have no part in any move. */
export function locate(
  text: string,
  { starts, ends }: Found,
): { lines: number[]; ignored: Ignored } {
  const lines: number[] = [];
  const first: Ignored['first'][number][] = [];
  let count = 0;
  for (let start = 0, line = 1; start < text.length; line++) {
    const end = text.indexOf('\n', start) + 1 || text.length;
    if ((starts[lines.length] ?? end) >= end) {
      const content = excerpt(text.slice(start, end));
      if (content && ++count <= SHOWN_IGNORED) first.push({ line, text: content });
    }
    while ((ends[lines.length] ?? Infinity) <= end) lines.push(line);
    start = end;
  }
  return { lines, ignored: { count, first } };
}
