import { findName, readChoice } from '../trace/names';
import { Refusal } from '../trace/refusal';

declare module '../trace/refusal' {
  interface Problems {
    'link-value': { key: string; text: string };
    'link-count': { key: string; text: string; max: number };
    'link-program': object;
    'link-trace': object;
    'link-key': { key: string; keys: readonly string[] };
  }
}

/** The keys of a link's hash. Links are stored, so a key is never removed or given a new meaning. */
export const LINK_KEYS = [
  'n',
  'step',
  'move',
  'variant',
  'order',
  'from',
  'to',
  'pegs',
  'code',
  'lang',
  'by',
  'levels',
  'base',
  'first',
  'second',
  'place',
  'mode',
  'scene',
  'beat',
  'played',
  'predict',
  'answers',
  'views',
  'whatif',
  'present',
  'embed',
  'program',
  'break',
  'frame',
  'open',
  'inside',
  'max',
  'lit',
  'plain',
  'aside',
  'undone',
  'disks',
  'start',
  'target',
  'template',
  'call',
  'trace',
  'pin',
  'form',
  'verdicts',
  'typed',
  'review',
  'lesson',
  'stop',
  'asked',
] as const;

export type Link = { readonly [Key in (typeof LINK_KEYS)[number]]?: string };

/** Splits a hash such as `#n=8&move=100` into its keys. Their values are not yet checked. */
export function readLink(hash: string): Link {
  const entries = [...new URLSearchParams(hash.replace(/^#/, ''))].map(([typed, value]) => {
    const key = findName(typed, LINK_KEYS);
    if (!key) throw new Refusal({ code: 'link-key', key: typed, keys: LINK_KEYS });
    return [key, value];
  });
  return Object.fromEntries(entries) as Link;
}

export function writeLink(link: Link): string {
  const pairs = Object.entries(link).filter(([, value]) => value !== undefined);
  // Commas are safe in a hash, and keep lists readable.
  return `#${new URLSearchParams(pairs)}`.replaceAll('%2C', ',');
}

export const flag = (on: boolean): string | undefined => (on ? '1' : undefined);

/** A key that is on by just being there, as in `#embed`, unless it says otherwise. */
export function readSwitch(link: Link, key: keyof Link): boolean {
  const text = link[key]?.trim() ?? '0';
  return text === '' || /1|true/.test(readChoice(key, text, ['1', '0', 'true', 'false']));
}

/** A whole number from 1 to `max`. */
export function readCount(key: keyof Link, text: string, max: number): number {
  const count = /^\s*\d+\s*$/.test(text) ? Number(text) : 0;
  if (count < 1 || count > max) throw new Refusal({ code: 'link-count', key, text, max });
  return count;
}

/** Where, beside the app, the command serves the trace that a link's `trace` names. */
export function servedTracePath(name: string): string {
  if (!/^[\da-f-]{36}$/.test(name)) throw new Refusal({ code: 'link-trace' });
  return `traces/${name}`;
}
