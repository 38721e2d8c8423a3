// The comparisons on a line, as far as they are sums of numbers, variables and lengths.
import { Text, isObject, type Value } from '../../trace/values';
import { numberIn } from '../data/items';
import { NAME } from './code';

export interface Comparison {
  readonly text: string;
  readonly isEquality: boolean;
  /** Its left side less its right, if all of its variables have a number or a length. */
  gap(valueOf: (name: string) => Value | undefined, step: number): number | undefined;
  holds(gap: number): boolean;
}

const BRANCH = /\b(?:if|elif|while|for|switch|match|case|try|assert|and|or)\b|\?|&&|\|\|/g;
const CALL = new RegExp(
  String.raw`(?<![\p{ID_Continue}$])(?!(?:if|elif|while|for|switch|not|and|or|in|return|len|range)\b)${NAME}\s*\(`,
  'u',
);

/** How many decisions a line makes. */
export const branchesIn = (text: string): number => text.match(BRANCH)?.length ?? 0;
export const callsIn = (text: string): boolean => CALL.test(text);

const LENGTH = String.raw`len\(${NAME}\)|${NAME}\.(?:length|size)(?:\(\))?`;
const TERM = String.raw`(?:\d+(?:\.\d+)?|${LENGTH}|${NAME})`;
const SUM = String.raw`-?${TERM}(?:\s*[-+]\s*${TERM})*`;
const OPENS = String.raw`(?:\b(?:if|elif|while|and|or|return)\b|&&|\|\||=>|[;?:]|\s=\s)[\s(]*`;
const CLOSES = String.raw`\s*(?:[):?;]|&&|\|\||\b(?:and|or|else)\b|$)`;
const COMPARISON = new RegExp(
  String.raw`(?<=${OPENS})(${SUM})\s*([=!]==?|[<>]=?)\s*(${SUM})(?=${CLOSES})`,
  'gu',
);
/** A value alone, which is compared with 0 or with being empty. */
const TRUTH = new RegExp(
  String.raw`(?<=\b(?:if|elif|while)\b[\s(]*)(not\s+|!)?(${LENGTH}|${NAME})(?=\s*(?:[):]|else\b))`,
  'gu',
);
/** In characters. The patterns are not meant for a minified program. */
const MAX_LINE = 500;

const HOLDS: Record<string, (gap: number) => boolean> = {
  '==': (gap) => gap === 0,
  '!=': (gap) => gap !== 0,
  '<': (gap) => gap < 0,
  '<=': (gap) => gap <= 0,
  '>': (gap) => gap > 0,
  '>=': (gap) => gap >= 0,
};

function lengthIn(value: Value | undefined, step: number): number | undefined {
  if (value instanceof Text) return value.length;
  const isCollection = isObject(value) && ['list', 'map'].includes(value.shape.kind);
  return isCollection ? value.sizeAt(step) : undefined;
}

function termsOf(sum: string, sign: number): { sign: number; term: string }[] {
  return [...sum.matchAll(new RegExp(String.raw`(-?)\s*(${TERM})`, 'gu'))].map(
    ([, minus, term = '']) => ({ sign: minus ? -sign : sign, term }),
  );
}

function comparison(text: string, left: string, operator: string, right?: string): Comparison {
  const terms = [...termsOf(left, 1), ...termsOf(right ?? '', -1)].map(({ sign, term }) => ({
    sign,
    number: /^\d/.test(term) ? Number(term) : undefined,
    name: term.replace(/^len\(|\)$/g, '').replace(/\..*/, ''),
    isLength: /[(.]/.test(term),
  }));
  return {
    text,
    isEquality: operator === '==' || operator === '!=',
    holds: HOLDS[operator] as Comparison['holds'],
    gap(valueOf, step) {
      let gap = 0;
      for (const { sign, number, name, isLength } of terms) {
        const value = number ?? valueOf(name);
        const plain = number ?? (isLength ? undefined : numberIn(value));
        const measure = plain ?? (isLength || !right ? lengthIn(value, step) : undefined);
        if (measure === undefined) return undefined;
        gap += sign * measure;
      }
      return gap;
    },
  };
}

export function comparisonsIn(line: string): Comparison[] {
  if (line.length > MAX_LINE) return [];
  return [
    ...[...line.matchAll(COMPARISON)].map(([text, left = '', operator = '', right]) =>
      comparison(text, left, operator.slice(0, 2), right),
    ),
    ...[...line.matchAll(TRUTH)].map(([text, not, term = '']) =>
      comparison(text, term, not ? '==' : '!='),
    ),
  ];
}
