type Store = 'localStorage' | 'sessionStorage';

/** Storage can be blocked, full or damaged; the app then works without it. */
export function loadStored(store: Store, key: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(window[store].getItem(key) ?? '{}') };
  } catch {
    return {};
  }
}

/** Tells whether it was stored. */
export function store(store: Store, key: string, value: object): boolean {
  try {
    window[store].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
