import type { Ask } from './ask';

function define(owner: object, name: string, value: unknown): void {
  Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}

/** Replaces the methods that take a locale, which QuickJS would ignore, by the host's. */
export function installLocales(ask: Ask): void {
  const methods = [
    ['number', Number, ['toLocaleString']],
    ['bigint', BigInt, ['toLocaleString']],
    ['date', Date, ['toLocaleString', 'toLocaleDateString', 'toLocaleTimeString']],
    ['string', String, ['localeCompare', 'toLocaleLowerCase', 'toLocaleUpperCase']],
  ] as const;
  for (const [type, { prototype }, names] of methods) {
    for (const name of names) {
      define(prototype, name, function (this: object, ...given: unknown[]) {
        const value: unknown = type === 'string' ? this : this.valueOf();
        if (name === 'localeCompare') given[0] = String(given[0]);
        return ask('inLocale', type, Object.is(value, -0) ? '-0' : String(value), name, given);
      });
    }
  }
  const { from } = Array;
  for (const prototype of [Array.prototype, Object.getPrototypeOf(Int8Array.prototype) as object]) {
    define(prototype, 'toLocaleString', function (this: (number | null)[], ...given: []) {
      return from(this, (item) => item?.toLocaleString(...given)).join();
    });
  }
}
