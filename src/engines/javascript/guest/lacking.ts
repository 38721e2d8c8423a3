/** What Node has and Impera lacks. A program may name it, and fails only if it uses it. */

export const lackOf = (name: string): Error => new Error(`${name} is not available in Impera`);

/** The language and our own printing look these up on any object. */
const isProbed = (key: string | symbol, target: object): key is symbol =>
  typeof key === 'symbol' || key in target || key === 'toJSON';

/** Its members are lacking under their own names, unless all of it is to be named as a `whole`. */
export function lacking(name: string, whole = false): () => never {
  function fail(): never {
    throw lackOf(name);
  }
  Object.defineProperty(fail, Symbol.toPrimitive, { value: fail });
  return new Proxy(fail, {
    get: (target, key) =>
      isProbed(key, target)
        ? Reflect.get(target, key)
        : lacking(whole ? name : `${name}.${key}`, whole),
  });
}

/** A module of which there is only a part: any other member is lacking. */
export function partOf<Members extends object>(name: string, members: Members): Members {
  const rest = new Proxy(Object.getPrototypeOf(members) as object, {
    get: (target, key, receiver) =>
      isProbed(key, target) || key === '__esModule'
        ? Reflect.get(target, key, receiver)
        : lacking(`${name}.${key}`),
  });
  return Object.setPrototypeOf(members, rest) as Members;
}

/** Members for an object whose other members are rightly undefined. */
export const lackingMembers = (owner: string, names: string): object =>
  Object.fromEntries(names.split(/\s+/).map((name) => [name, lacking(owner + name)]));
