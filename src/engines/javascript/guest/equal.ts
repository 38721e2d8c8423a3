const { getPrototypeOf, is } = Object;
const { propertyIsEnumerable, toString } = Object.prototype;

export const isLooselyEqual = (a: unknown, b: unknown): boolean => a == b || is(a, b);

const isComposite = (value: unknown): value is object =>
  typeof value === 'object' && value !== null;

/** What an object holds besides its properties and members. */
function hiddenParts(value: object): unknown[] {
  if (Array.isArray(value)) return [value.length];
  if (value instanceof Error) return [value.name, value.message];
  if (value instanceof RegExp) return [value.source, value.flags, value.lastIndex];
  if (value instanceof ArrayBuffer) return [...new Uint8Array(value)];
  const isBoxed = [Date, Number, String, Boolean, BigInt].some((type) => value instanceof type);
  return isBoxed ? [value.valueOf()] : [];
}

/** Node's `deepStrictEqual`, or its `deepEqual`. */
export function isDeepEqual(first: unknown, second: unknown, isStrict: boolean): boolean {
  /** The pairs being compared, which a cycle may take to be equal. */
  const open = new Map<object, object[]>();
  const keysOf = (value: object): (string | symbol)[] =>
    isStrict
      ? Reflect.ownKeys(value).filter((key) => propertyIsEnumerable.call(value, key))
      : Object.keys(value);

  function haveSameMembers(a: Iterable<unknown>, b: Iterable<unknown>): boolean {
    const unmatched = [...b];
    for (const member of a) {
      const place = unmatched.findIndex((other) => equal(member, other));
      if (place < 0) return false;
      unmatched.splice(place, 1);
    }
    return unmatched.length === 0;
  }

  function haveSameContents(a: object, b: object): boolean {
    const [keys, parts, otherParts] = [keysOf(a), hiddenParts(a), hiddenParts(b)];
    return (
      parts.length === otherParts.length &&
      parts.every((part, index) => is(part, otherParts[index])) &&
      keys.length === keysOf(b).length &&
      keys.every(
        (key) =>
          propertyIsEnumerable.call(b, key) && equal(Reflect.get(a, key), Reflect.get(b, key)),
      ) &&
      (!(a instanceof Map || a instanceof Set) || haveSameMembers(a, b as typeof a))
    );
  }

  function equal(a: unknown, b: unknown): boolean {
    if (is(a, b)) return true;
    if (!isComposite(a) || !isComposite(b)) {
      return !isStrict && !isComposite(a) && !isComposite(b) && isLooselyEqual(a, b);
    }
    if (toString.call(a) !== toString.call(b)) return false;
    if (isStrict && getPrototypeOf(a) !== getPrototypeOf(b)) return false;
    const partners = open.get(a) ?? [];
    if (partners.includes(b)) return true;
    open.set(a, [...partners, b]);
    const areEqual = haveSameContents(a, b);
    open.set(a, partners);
    return areEqual;
  }

  return equal(first, second);
}
