import { byFrequency, groupBy, NUMBER } from './tokens';

const CAPITAL = /[A-Z]/g;

/** The capitals that stand in for one another inside a word, as in `fromAtoC` and `fromBtoC`. */
function varyingCapitals(words: readonly string[]): string[] {
  const families = groupBy(words, (word) => word.replace(CAPITAL, '@'));
  return [...families.values()].flatMap((family) =>
    family.flatMap((word) =>
      [...word.matchAll(CAPITAL)]
        .filter(({ 0: capital, index }) => family.some((other) => other[index] !== capital))
        .map(([capital]) => capital),
    ),
  );
}

/** Pegs that touch the words around them, as a program prints them when it forgets its spaces. */
export function runTogetherPegs(
  records: readonly string[],
): { names: string[]; slot: RegExp } | undefined {
  const words = records.join(' ').match(/\p{L}+/gu) ?? [];
  const inside = varyingCapitals(words.filter((word) => /\p{Ll}/u.test(word)));
  if (inside.length === 0) return undefined;
  const alone = words.filter((word) => /^[A-Z]$/.test(word));
  const names = byFrequency([...inside, ...alone]).slice(0, 3);
  return { names, slot: new RegExp(`([${names.join('')}]|${NUMBER})`, 'u') };
}
