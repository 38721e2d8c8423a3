export type Count = number | bigint;

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

export function superscript(exponent: number): string {
  return String(exponent).replace(/\d/g, (digit) => SUPERSCRIPTS.charAt(Number(digit)));
}

/** Writes whole numbers with a language's thousands separator. */
export function numberWriter(locale: string): (count: Count) => string {
  const format = new Intl.NumberFormat(locale);
  return (count) => format.format(count);
}

/** A long count of the form 2ᵏ − 1 written as that, for where its digits would not fit. */
export function asPowerOfTwo(count: bigint): string | undefined {
  const isAllOnes = (count & (count + 1n)) === 0n;
  return count > 99_999n && isAllOnes ? `2${superscript(count.toString(2).length)} − 1` : undefined;
}
