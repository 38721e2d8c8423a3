import { inspect, inspectWith, type InspectOptions } from './inspect';
import { table } from './table';
import { isObject, primitiveText } from './text';

/** How deep Node's `%o` looks. */
const DETAILED_DEPTH = 4;

function hasOwnText(value: object): boolean {
  return (
    typeof value.toString === 'function' &&
    !Function.prototype.toString.call(value.toString).includes('[native code]')
  );
}

function placeholder(letter: string, value: unknown): string {
  switch (letter) {
    case 's':
      if (isObject(value)) return hasOwnText(value) ? String(value) : inspect(value, 0);
      return typeof value === 'string' ? value : primitiveText(value);
    case 'd':
      return primitiveText(typeof value === 'bigint' ? value : Number(value));
    case 'i':
      return primitiveText(typeof value === 'bigint' ? value : parseInt(String(value)));
    case 'f':
      return primitiveText(parseFloat(String(value)));
    case 'j':
      return JSON.stringify(value);
    case 'c':
      return '';
    default:
      return inspect(value, letter === 'o' ? DETAILED_DEPTH : undefined);
  }
}

/** The arguments of `console.log` as Node writes them. */
export function format(...values: unknown[]): string {
  const first = values[0];
  if (typeof first === 'string') {
    if (values.length === 1) return first;
    let used = 0;
    const text = first.replace(/%([sdifjoOc%])/g, (whole, letter: string) => {
      if (letter === '%') return '%';
      return used + 1 < values.length ? placeholder(letter, values[++used]) : whole;
    });
    values.splice(0, used + 1, text);
  }
  return values.map((value) => (typeof value === 'string' ? value : inspect(value))).join(' ');
}

type Print = (text: string) => void;

export function createConsole(print: Print, printError: Print): object {
  const counts = new Map<string, number>();
  let indent = '';
  const writer =
    (write: Print) =>
    (...values: unknown[]): void => {
      const text = format(...values);
      write(indent === '' ? `${text}\n` : `${indent}${text.replaceAll('\n', `\n${indent}`)}\n`);
    };
  const [log, error] = [writer(print), writer(printError)];
  const ignore = (): void => {};
  return {
    log,
    info: log,
    debug: log,
    error,
    warn: error,
    trace: (...values: unknown[]) =>
      error(values.length > 0 ? `Trace: ${format(...values)}` : 'Trace'),
    assert(holds: unknown, ...values: unknown[]) {
      if (!holds) error(`Assertion failed${values.length > 0 ? `: ${format(...values)}` : ''}`);
    },
    dir: (value: unknown, options?: InspectOptions) => log(inspectWith(value, options)),
    table: (data: unknown) => log(isObject(data) ? table(data) : data),
    // A time differs on every run, and under a tracer it would mislead.
    time: ignore,
    timeLog: ignore,
    timeEnd: ignore,
    clear: ignore,
    group(...values: unknown[]) {
      if (values.length > 0) log(...values);
      indent += '  ';
    },
    groupEnd() {
      indent = indent.slice(2);
    },
    countReset: (label = 'default') => void counts.delete(label),
    count(label = 'default') {
      counts.set(label, (counts.get(label) ?? 0) + 1);
      log(`${label}: ${counts.get(label)}`);
    },
  };
}
