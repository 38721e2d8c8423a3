import { findName, keysOf, readChoice } from '../trace/names';
import { Refusal } from '../trace/refusal';
import { PEGS, type Peg, type PegNames, type Task } from './rules';
import {
  FREE_BASE_CASES,
  isCorrect,
  isTwoPeg,
  MOVE_PLACES,
  ROLE_ORDERS,
  ROLES,
  variantName,
  VARIANTS,
} from './variant';
import type { Binding, RoleOrder, Variant } from './variant';

declare module '../trace/refusal' {
  interface Problems {
    'disks-unreadable': { text: string; cause: DisksFault; max: number };
    'disks-for-mistake': { disks: number; max: number };
    'pegs-count': { text: string };
    'peg-name': { name: string; max: number };
    'pegs-duplicate': { name: string };
    'pegs-equal': { name: string; pegs: PegNames };
    'order-unreadable': { key: string; text: string };
    'two-peg-fixed': { key: string };
  }
}

export type DisksFault = 'empty' | 'negative' | 'fraction' | 'text' | 'too-many';

/** The tower of the legend. */
export const MAX_DISKS = 64;
/** A mistaken run is replayed move by move, so it must stay short. */
export const MAX_MISTAKEN_DISKS = 16;
/** In characters: room for any word, while a call still fits its frame and its node. */
export const MAX_PEG_NAME = 20;

const VARIANT_KEYS = ['order', 'base', 'first', 'second', 'place'] as const;

const LETTERS: PegNames = ['A', 'B', 'C'];
const DIGITS: PegNames = ['1', '2', '3'];

/** All that decides a run of the built-in solver. */
export interface Setup extends Task {
  readonly variant: Variant;
}

/** A setup as it is typed in a form, a link or a command. What is left out takes its default. */
export interface SetupText {
  readonly n?: string;
  readonly variant?: string;
  readonly order?: string;
  /** The four of "what if", which change the named variant. */
  readonly base?: string;
  readonly first?: string;
  readonly second?: string;
  readonly place?: string;
  readonly pegs?: string;
  readonly from?: string;
  readonly to?: string;
}

function disksFault(text: string): DisksFault | undefined {
  if (text === '') return 'empty';
  if (/^\+?\d+$/.test(text)) return Number(text) > MAX_DISKS ? 'too-many' : undefined;
  if (/^[-−–]\s*[\d.,]+$/.test(text)) return 'negative';
  return /^\d*[.,/⁄]\d+$/.test(text) ? 'fraction' : 'text';
}

export function readDisks(typed: string): number {
  const text = typed.normalize('NFKC').trim();
  const cause = disksFault(text);
  if (cause) throw new Refusal({ code: 'disks-unreadable', text, cause, max: MAX_DISKS });
  return Number(text);
}

/** Checks three names, which must be short, different, and fit a comma-separated line. */
export function checkPegNames(names: PegNames): PegNames {
  for (const [index, name] of names.entries()) {
    if (
      name === '' ||
      [...name].length > MAX_PEG_NAME ||
      /[,\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u.test(name)
    ) {
      throw new Refusal({ code: 'peg-name', name, max: MAX_PEG_NAME });
    }
    if (names.indexOf(name) < index) throw new Refusal({ code: 'pegs-duplicate', name });
  }
  return names;
}

/** PowerShell passes `1,2,3` on as `1 2 3`, so spaces part a list that has no commas. */
function itemsOf(list: string): string[] {
  return list.includes(',') ? list.split(',').map((item) => item.trim()) : list.trim().split(/\s+/);
}

export function readPegNames(text: string): PegNames {
  const [left, middle, right, ...rest] = itemsOf(text);
  if (left === undefined || middle === undefined || right === undefined || rest.length > 0) {
    throw new Refusal({ code: 'pegs-count', text });
  }
  return checkPegNames([left, middle, right]);
}

function readOrder(key: string, text: string): RoleOrder {
  const name = findName(String(itemsOf(text)), ROLE_ORDERS.map(String));
  const order = ROLE_ORDERS.find((candidate) => String(candidate) === name);
  if (!order) throw new Refusal({ code: 'order-unreadable', key, text });
  return order;
}

/** A binding is written as what is passed to `from`, `to` and `aux`, in that order. */
export function bindingText(binding: Binding): string {
  return String(ROLES.map((role) => binding[role]));
}

function readBinding(key: string, text: string): Binding {
  const [from, to, aux] = readOrder(key, text);
  return { from, to, aux };
}

function readVariant(text: SetupText): Variant {
  const named = VARIANTS[readChoice('variant', text.variant ?? 'classic', keysOf(VARIANTS))];
  const changed = VARIANT_KEYS.find((key) => text[key] !== undefined);
  if (changed && isTwoPeg(named)) throw new Refusal({ code: 'two-peg-fixed', key: changed });
  const { order, base, first, second, place } = text;
  return {
    base: base === undefined ? named.base : readChoice('base', base, FREE_BASE_CASES),
    order: order === undefined ? named.order : readOrder('order', order),
    first: first === undefined ? named.first : readBinding('first', first),
    second: second === undefined ? named.second : readBinding('second', second),
    place: place === undefined ? named.place : readChoice('place', place, MOVE_PLACES),
  };
}

/** Reads the start and the target. One that is not given keeps clear of the one that is. */
function readRoute(text: SetupText, pegs: PegNames): { from: Peg; to: Peg } {
  const [from, to] = (['from', 'to'] as const).map((key) => {
    const name = text[key];
    return name === undefined ? undefined : PEGS[pegs.indexOf(readChoice(key, name, pegs))];
  });
  if (from !== undefined && from === to) {
    throw new Refusal({ code: 'pegs-equal', name: pegs[from], pegs });
  }
  return { from: from ?? (to === 0 ? 2 : 0), to: to ?? (from === 2 ? 0 : 2) };
}

export function defaultPegs(variant: Variant): PegNames {
  return isTwoPeg(variant) ? DIGITS : LETTERS;
}

export function readSetup(text: SetupText): Setup {
  const disks = readDisks(text.n ?? '3');
  const variant = readVariant(text);
  if (disks > MAX_MISTAKEN_DISKS && !isCorrect(variant)) {
    throw new Refusal({ code: 'disks-for-mistake', disks, max: MAX_MISTAKEN_DISKS });
  }
  const pegs = text.pegs === undefined ? defaultPegs(variant) : readPegNames(text.pegs);
  if (isTwoPeg(variant) && String(pegs) !== String(DIGITS)) {
    throw new Refusal({ code: 'two-peg-fixed', key: 'pegs' });
  }
  return { disks, variant, pegs, ...readRoute(text, pegs) };
}

/** The shortest text that `readSetup` reads as this setup. */
export function setupText({ disks, variant, pegs, from, to }: Setup): SetupText {
  const name = variantName(variant) ?? 'classic';
  const named = VARIANTS[name];
  const unlessDefault = (text: unknown, usual: unknown): string | undefined =>
    String(text) === String(usual) ? undefined : String(text);
  const usualRoute = from === 0 && to === 2;
  return {
    n: String(disks),
    variant: unlessDefault(name, 'classic'),
    base: unlessDefault(variant.base, named.base),
    first: unlessDefault(bindingText(variant.first), bindingText(named.first)),
    second: unlessDefault(bindingText(variant.second), bindingText(named.second)),
    place: unlessDefault(variant.place, named.place),
    order: unlessDefault(variant.order, VARIANTS.classic.order),
    pegs: unlessDefault(pegs, defaultPegs(variant)),
    from: usualRoute ? undefined : pegs[from],
    to: usualRoute ? undefined : pegs[to],
  };
}
