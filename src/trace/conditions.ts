import { unquoted } from './quoting';
import { Refusal } from './refusal';
import type { Plain } from './values';

declare module './refusal' {
  interface Problems {
    'condition-unreadable': { text: string };
    'condition-operator': { text: string; meant: string };
    'condition-stray': { text: string; stray: string };
    'condition-not-number': { text: string };
    'condition-too-long': { limit: number };
  }
}

const OPERATORS = {
  '=': '=',
  '==': '=',
  '===': '=',
  '!=': '≠',
  '!==': '≠',
  '<>': '≠',
  '≠': '≠',
  '<': '<',
  '<=': '≤',
  '≤': '≤',
  '>': '>',
  '>=': '≥',
  '≥': '≥',
} as const;

/** Before a variable's name: its present value. A bare parameter is the argument that the call got. */
export const NOW = 'now.';

/** Of a variable with a value, which is kept as it was typed, or with another variable after `NOW`. */
export interface Comparison {
  readonly name: string;
  readonly operator: (typeof OPERATORS)[keyof typeof OPERATORS];
  readonly value: string;
}

/** Terms on the variables that a step can name, which must all hold. With none, it always holds. */
export type Condition = readonly (Comparison | { readonly anyOf: readonly Condition[] })[];

/** In characters: far more than a field shows, and few enough to test at every step of a run. */
const MAX_CONDITION = 1000;

const NAME = String.raw`[^\s=!<>≠≤≥(,]+`;
const HEAD = new RegExp(String.raw`^(${NAME})\s*(=[<>!]|={1,3}|!==?|<>|[<>]=?|[≠≤≥])\s*`);
const AND = /^(,[\s,]*|&&|and\b)/i;
const OR = /^(\|\||or\b)/i;
const JOINING = String.raw`(?:&&|\|\||\s(?:and|or)\b)`;
/** It joins only if a comparison follows it, since a peg may be named `this or that`. */
const JOINER = new RegExp(String.raw`^(,|${JOINING}[\s(]*${NAME}\s*[=!<>≠≤≥])`, 'i');
const QUOTED = /^(['"])[^,]*?\1(?=\s*($|[,)]|&&|\|\||(and|or)\b))/i;

/** A list or the like, up to four deep. Its commas are its own, but it never spans two comparisons. */
export const BRACKETED = [1, 2, 3, 4].reduce(
  (inner) => String.raw`[[({](?:[^[\](){}=<>≠≤≥]|${inner})*[\])}]`,
  '(?!)',
);
const COLLECTION = new RegExp(String.raw`^${BRACKETED}(?=\s*($|[,)]|&&|\|\||(and|or)\b))`, 'i');

export const isOfTwo = ({ value }: Comparison): boolean => value.startsWith(NOW);

export const isOrdering = ({ operator }: Comparison): boolean => !'=≠'.includes(operator);

/** For a value that does not fit: what follows its first word by mistake, as in `3;` or `3 or 4`. */
export function strayIn(comparison: Comparison): Refusal | undefined {
  const [, clause] = new RegExp(`${JOINING}(.+)`, 'i').exec(comparison.value) ?? [];
  if (clause) return new Refusal({ code: 'condition-unreadable', text: clause.trim() });
  const [stray] = /([;:&|]+|\s(or|and)|(?<!\(.*)\))$/i.exec(comparison.value) ?? [];
  if (!stray) return undefined;
  const text = conditionText([comparison]);
  return new Refusal({ code: 'condition-stray', text, stray: stray.trim() });
}

export function notNumber(comparison: Comparison): Refusal {
  return new Refusal({ code: 'condition-not-number', text: conditionText([comparison]) });
}

/** Where a value ends: at a joiner or, in a group, at a bracket that the value did not open. */
function endOfValue(text: string, inGroup: boolean): number {
  const enclosed = QUOTED.exec(text) ?? COLLECTION.exec(text);
  if (enclosed) return enclosed[0].length;
  let open = 0;
  for (let end = 0; end < text.length; end++) {
    open += Number(text[end] === '(') - Number(text[end] === ')');
    if ((inGroup && open < 0) || JOINER.test(text.slice(end))) return end;
  }
  return text.length;
}

/**
 * Reads a condition such as `n = 3 or n > 5 and from = B`. A comma is an `and`.
 * A value that is one of the `variables` stands for that variable.
 */
export function parseCondition(text: string, variables: readonly string[] = []): Condition {
  if (text.length > MAX_CONDITION) {
    throw new Refusal({ code: 'condition-too-long', limit: MAX_CONDITION });
  }
  let rest = text.replace(/^[\s,]+|[\s,]+$/g, '');
  const unreadable = (part: string): Refusal =>
    new Refusal({ code: 'condition-unreadable', text: part.trim() || text.trim() });

  function cut(length: number): string {
    const taken = rest.slice(0, length);
    rest = rest.slice(length).trimStart();
    return taken;
  }
  const takes = (pattern: RegExp): boolean => cut(pattern.exec(rest)?.[0].length ?? 0) !== '';

  function comparison(inGroup: boolean): Comparison {
    const [head = '', name, sign = ''] = HEAD.exec(rest) ?? [];
    const clause = cut(head.length + endOfValue(rest.slice(head.length), inGroup));
    const value = clause.slice(head.length).trim();
    if (!name || !value) throw unreadable(clause);
    if (!Object.hasOwn(OPERATORS, sign)) {
      throw new Refusal({ code: 'condition-operator', text: sign, meant: `${sign[1]}=` });
    }
    const operator = OPERATORS[sign as keyof typeof OPERATORS];
    const read = { name, operator, value: variables.includes(value) ? NOW + value : value };
    if (isOrdering(read) && !isOfTwo(read) && Number.isNaN(+value))
      throw strayIn(read) ?? notNumber(read);
    return read;
  }

  function all(inGroup: boolean): Condition {
    const terms: Condition[number][] = [];
    do {
      if (!takes(/^\(/)) terms.push(comparison(inGroup));
      else {
        terms.push(...any(true));
        if (!takes(/^\)/)) throw unreadable(text);
      }
    } while (takes(AND));
    return terms;
  }

  function any(inGroup: boolean): Condition {
    const anyOf: Condition[] = [];
    do anyOf.push(all(inGroup));
    while (takes(OR));
    return anyOf.length > 1 ? [{ anyOf }] : anyOf.flat();
  }

  const condition = rest ? any(false) : [];
  if (rest) throw unreadable(rest);
  return condition;
}

/** Text that is read as the same condition. Beside an `or`, a comma would leave a doubt. */
export function conditionText(condition: Condition, isPart = false): string {
  const isPlain = !isPart && condition.every((term) => 'name' in term);
  return condition
    .map((term) => {
      if ('name' in term) return `${term.name} ${term.operator} ${term.value}`;
      const text = term.anyOf.map((part) => conditionText(part, true)).join(' or ');
      return isPart || condition.length > 1 ? `(${text})` : text;
    })
    .join(isPlain ? ', ' : ' and ');
}

export function mapComparisons(
  condition: Condition,
  change: (comparison: Comparison) => Comparison,
): Condition {
  return condition.map((term) =>
    'name' in term
      ? change(term)
      : { anyOf: term.anyOf.map((part) => mapComparisons(part, change)) },
  );
}

/** As Python writes one that is whole, which is why it is kept as text. */
const FLOAT = /^-?\d+\.\d+$/;

/** A collection's text without its spaces, and with one kind of quotes. Its strings keep theirs. */
const compact = (text: string): string =>
  text.replace(/(['"])(.*?)\1|\s/g, (_, quote, inside) => (quote ? `'${inside}'` : ''));

/** Quotes are optional. Letter case counts only in a program's strings, so `from = b` finds peg B. */
function isEqual(actual: Plain, value: string): boolean {
  if (typeof actual === 'number') return actual === +value;
  if (FLOAT.test(actual) && +actual === +value) return true;
  const [held, asked] = [unquoted(actual), unquoted(value)];
  if (held !== actual) return held === asked;
  if (COLLECTION.test(held)) return compact(held) === compact(asked);
  return held.toLowerCase() === asked.toLowerCase();
}

export function compares(
  { operator, value }: Comparison,
  actual: Plain,
  equal = isEqual(actual, value),
): boolean {
  switch (operator) {
    case '=':
      return equal;
    case '≠':
      return !equal;
    case '<':
      return +actual < +value;
    case '≤':
      return +actual <= +value;
    case '>':
      return +actual > +value;
    case '≥':
      return +actual >= +value;
  }
}

/** A variable's number or text. The text is cut at `room` characters. */
type OperandOf = (name: string, room: number) => Plain | undefined;

/** In characters: two variables with longer texts are not compared. */
const MAX_OPERAND = 2000;

function comparesTwo(comparison: Comparison, operandOf: OperandOf): boolean {
  const [one, other] = [comparison.name, comparison.value].map((name) => {
    const operand = operandOf(name, MAX_OPERAND);
    return String(operand).length < MAX_OPERAND ? operand : undefined;
  });
  if (one === undefined || other === undefined) return false;
  return compares({ ...comparison, value: String(other) }, one, one === other || +one === +other);
}

/** A comparison with a variable that has no known value does not hold. */
export function holds(condition: Condition, operandOf: OperandOf): boolean {
  return condition.every((term) => {
    if ('anyOf' in term) return term.anyOf.some((part) => holds(part, operandOf));
    if (isOfTwo(term)) return comparesTwo(term, operandOf);
    // A text that is cut at this length is longer than what it is compared with.
    const actual = operandOf(term.name, 2 * term.value.length + 8);
    return actual !== undefined && compares(term, actual);
  });
}
