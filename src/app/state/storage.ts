import * as v from 'valibot';

type Store = 'localStorage' | 'sessionStorage';

/** Storage can be blocked, full or damaged; the app then works without it. */
function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export function loadStored<Schema extends v.GenericSchema>(
  store: Store,
  key: string,
  schema: Schema,
): v.InferOutput<Schema> | undefined {
  return attempt(() => v.parse(schema, JSON.parse(window[store].getItem(key) ?? '')));
}

/** Tells whether it was stored. */
export function store(store: Store, key: string, value: object): boolean {
  return attempt(() => (window[store].setItem(key, JSON.stringify(value)), true)) ?? false;
}

export function removeStored(key: string): void {
  attempt(() => localStorage.removeItem(key));
}

export function storedKeys(prefix: string): string[] {
  return attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(prefix))) ?? [];
}

/** An id that begins with the time at which it was made, which `parseInt` reads. */
export const datedId = (): string => `${Date.now()} ${freshId()}`;

/** `randomUUID` is missing on a page that is served without TLS. */
export function freshId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}
