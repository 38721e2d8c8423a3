/** A constructor that returns an object makes its subclass put its fields on that object. */
const Adopter = function (object: object): object {
  return object;
} as unknown as new (object: object) => object;

export interface Tag<T> {
  of(object: object): T | undefined;
  /** An object can be tagged only once. */
  put(object: object, value: T): void;
}

/**
 * Keeps a value on objects, in a private field. The program cannot see it, and it works on frozen
 * objects and proxies. QuickJS never frees a `WeakMap`'s value that leads back to its key.
 */
export function createTag<T>(): Tag<T> {
  return class Tagged extends Adopter {
    #value: T | undefined;

    static of(object: object): T | undefined {
      return #value in object ? object.#value : undefined;
    }

    static put(object: object, value: T): void {
      new Tagged(object).#value = value;
    }
  };
}
