import { isDeepEqual, isLooselyEqual } from './equal';
import { inspect } from './inspect';
import { partOf } from './lacking';
import { isObject } from './text';

type Message = string | Error | undefined;
type Comparison = (actual: unknown, expected: unknown) => boolean;

class AssertionError extends Error {
  static {
    this.prototype.name = 'AssertionError';
  }
  readonly code = 'ERR_ASSERTION';
}

const show = (value: unknown): string => inspect(value, Infinity);

function fail(message: Message = 'Failed', facts?: object): never {
  throw message instanceof Error ? message : Object.assign(new AssertionError(message), facts);
}

function ok(value: unknown, message?: Message): void {
  if (!value) fail(message ?? `The expression evaluated to a falsy value: ${show(value)}`);
}

/** An assertion and its opposite. */
function both(
  name: string,
  words: string,
  [same, unlike]: [string, string],
  are: Comparison,
): object {
  const assertion =
    (operator: string, wanted: boolean) =>
    (actual: unknown, expected: unknown, message?: Message): void => {
      if (are(actual, expected) === wanted) return;
      const found = `${show(actual)} ${wanted ? unlike : same} ${show(expected)}`;
      message ??= `Expected values ${wanted ? '' : 'not '}to be ${words}:\n\n${found}\n`;
      fail(message, { actual, expected, operator });
    };
  const opposite = `not${name.charAt(0).toUpperCase()}${name.slice(1)}`;
  return { [name]: assertion(name, true), [opposite]: assertion(opposite, false) };
}

function matches(error: unknown, wanted: unknown): boolean {
  if (wanted instanceof RegExp) return wanted.test(String(error));
  if (typeof wanted === 'function') {
    if (wanted.prototype && error instanceof wanted) return true;
    const isErrorClass = wanted === Error || wanted.prototype instanceof Error;
    return !isErrorClass && wanted(error) === true;
  }
  if (!isObject(wanted)) return true;
  const keys = [...Object.keys(wanted), ...(wanted instanceof Error ? ['name', 'message'] : [])];
  return keys.every((key) => {
    const [found, part]: unknown[] = [error, wanted].map((each) => Object(each)[key]);
    const isPattern = part instanceof RegExp && typeof found === 'string';
    return isPattern ? part.test(found) : isDeepEqual(found, part, true);
  });
}

function throws(action: () => unknown, wanted?: unknown, message?: Message): void {
  try {
    action();
  } catch (error) {
    if (matches(error, wanted)) return;
    fail(message ?? `The error was expected to match ${show(wanted)}, but was ${show(error)}`);
  }
  const note = typeof wanted === 'string' ? wanted : message;
  fail(`Missing expected exception${note ? `: ${note}` : '.'}`);
}

function doesNotThrow(action: () => unknown, unwanted?: unknown): void {
  try {
    action();
  } catch (error) {
    if (!matches(error, unwanted)) throw error;
    fail(`Got unwanted exception.\nActual message: "${Object(error).message}"`);
  }
}

function match(text: string, pattern: RegExp, message?: Message): void {
  if (pattern.test(text)) return;
  fail(
    message ??
      `The input did not match the regular expression ${pattern}. Input:\n\n${show(text)}\n`,
  );
}

function moduleOf(equal: Comparison, deepEqual: Comparison): object {
  const assert = (value: unknown, message?: Message): void => ok(value, message);
  const isStrict = equal === Object.is;
  const signs: [string, string] = isStrict ? ['===', '!=='] : ['==', '!='];
  const how = isStrict ? 'strictly' : 'loosely';
  return partOf(
    'assert',
    Object.assign(assert, {
      ...{ AssertionError, ok, fail, throws, doesNotThrow, match },
      ...both('equal', `${how} equal`, signs, equal),
      ...both('deepEqual', `${how} deep-equal`, signs, deepEqual),
      ...both('strictEqual', 'strictly equal', ['===', '!=='], Object.is),
      ...both('deepStrictEqual', 'strictly deep-equal', ['===', '!=='], isDeepStrictEqual),
    }),
  );
}

export const isDeepStrictEqual: Comparison = (a, b) => isDeepEqual(a, b, true);
export const strict = moduleOf(Object.is, isDeepStrictEqual);
export const assert = moduleOf(isLooselyEqual, (a, b) => isDeepEqual(a, b, false));
for (const each of [assert, strict]) Object.defineProperty(each, 'strict', { value: strict });
