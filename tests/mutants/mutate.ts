// Mutants of the examples: each has one change, inside a function other than `main`.
import { readdirSync, readFileSync } from 'node:fs';

export type Language = 'python' | 'javascript' | 'cpp';

export interface Mutant {
  readonly language: Language;
  /** The example's name, without its ending. */
  readonly example: string;
  readonly original: string;
  readonly code: string;
  /** The changed line, with its number. */
  readonly change: string;
}

const OPERATORS = {
  '<': ['<=', '>'],
  '<=': ['<', '>='],
  '>': ['>=', '<'],
  '==': ['!=', '<='],
  '!=': ['=='],
  '===': ['!==', '<='],
  '!==': ['==='],
  '+': ['-', '*'],
  '-': ['+'],
  '*': ['+'],
  '/': ['-'],
  '//': ['-'],
  '%': ['*'],
  and: ['or'],
  or: ['and'],
  '&&': ['||'],
  '||': ['&&'],
};
const OPPOSITES = { True: 'False', False: 'True', true: 'false', false: 'true' };
const ARGUMENT = String.raw`\w+(?: [-+] \w+)?`;

/** What to look for, and what may take its place. */
const CHANGES: [RegExp, (found: RegExpExecArray) => string[]][] = [
  [/(?<= )\S+(?= )/g, ([word]) => (Object.hasOwn(OPERATORS, word) ? OPERATORS[word] : [])],
  [/\b\d+\b/g, ([digits]) => [Number(digits) + 1, Math.abs(Number(digits) - 1)].map(String)],
  [/\b([Tt]rue|[Ff]alse)\b/g, ([word]) => [OPPOSITES[word]]],
  [/\b(low|high|mid)\b(?=[,)\]])/g, ([bound]) => [`${bound} + 1`, `${bound} - 1`]],
  [/\.left\b|->left\b/g, ([field]) => [field.replace('left', 'right')]],
  [/\breturn (?=\S)/g, () => ['']],
];
const NEIGHBOURS = new RegExp(
  `(?<=\\w\\([^()]*)(?<=\\(|, )(?=(${ARGUMENT}), (${ARGUMENT})[,)])`,
  'g',
);
const FUNCTION = /^(def|function|class) |^(?!int main)\w.*\) \{$/;

function variantsOf(line: string): string[] {
  const bare = line.replace(/"[^"]*"|'[^']*'|`[^`]*`/g, (text) => '"'.repeat(text.length));
  const spliced = (at: number, length: number, text: string) =>
    line.slice(0, at) + text + line.slice(at + length);
  return [
    ...CHANGES.flatMap(([pattern, others]) =>
      [...bare.matchAll(pattern)].flatMap((found) =>
        others(found).map((text) => spliced(found.index, found[0].length, text)),
      ),
    ),
    ...[...bare.matchAll(NEIGHBOURS)].map(({ index, 1: one, 2: other }) =>
      spliced(index, `${one}, ${other}`.length, `${other}, ${one}`),
    ),
  ];
}

export function mutantsIn(language: Language): Mutant[] {
  const folder = `src/engines/${language}/examples`;
  return readdirSync(folder).flatMap((file) => {
    const original = readFileSync(`${folder}/${file}`, 'utf8');
    const lines = original.split('\n');
    return lines.flatMap((line, at) => {
      const head = lines.slice(0, at + 1).findLast((each) => /^\S/.test(each));
      if (head === line || !FUNCTION.test(head) || /^\s*(def |constructor)/.test(line)) return [];
      return [...new Set(variantsOf(line))].map((changed) => ({
        language,
        example: file.replace(/\.\w+$/, ''),
        original,
        code: lines.with(at, changed).join('\n'),
        change: `${at + 1}: ${changed.trim()}`,
      }));
    });
  });
}
