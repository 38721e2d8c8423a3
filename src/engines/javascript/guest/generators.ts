import { isObject } from './text';

/** The frame of a generator, at one `yield`. */
export interface Pause {
  suspend(value: unknown): void;
  resume(): void;
}

type Method = 'next' | 'throw' | 'return';

export function* yieldOne(pause: Pause, value: unknown): Generator<unknown, unknown> {
  pause.suspend(value);
  try {
    return yield value;
  } finally {
    pause.resume();
  }
}

/** Does what `yield*` does, with the generator's frame open whenever the inner iterator runs. */
export function yieldAll(pause: Pause, values: Iterable<unknown>): Iterable<unknown> {
  if (typeof values[Symbol.iterator] !== 'function') throw new TypeError('value is not iterable');
  const inner = values[Symbol.iterator]();
  let isSuspended = false;

  function forward(method: Method, sent: unknown): IteratorResult<unknown> {
    if (isSuspended) pause.resume();
    isSuspended = false;
    const advance = inner[method];
    if (!advance && method === 'return') return { value: sent, done: true };
    if (!advance && method === 'throw') {
      inner.return?.();
      throw new TypeError('iterator does not have a throw method');
    }
    const result = advance?.call(inner, sent);
    if (!isObject(result)) throw new TypeError('iterator must return an object');
    const { done = false, value } = result;
    if (done) return { value, done };
    pause.suspend(value);
    isSuspended = true;
    return { value, done: false };
  }

  return {
    [Symbol.iterator]: () => ({
      next: (sent) => forward('next', sent),
      throw: (sent) => forward('throw', sent),
      return: (sent) => forward('return', sent),
    }),
  };
}
