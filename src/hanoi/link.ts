import { findName } from '../trace/names';
import { Refusal } from '../trace/refusal';

declare module '../trace/refusal' {
  interface Problems {
    'link-key': { key: string; keys: readonly string[] };
  }
}

/** The keys of a link's hash. Links are stored, so a key is never removed or given a new meaning. */
const LINK_KEYS = [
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
