import { countWhile } from '../trace/lists';
import type { Call } from '../trace/model';
import { callText } from '../trace/text';
import { shorten, textWidth } from './text';

/** A value cut shorter than this says nothing, so the end of the line is given up instead. */
const MIN_VALUE_LENGTH = 6;

/** How many columns of monospace text a width holds. */
export function columnsIn(width: number, fontSize: number): number {
  return Math.max(Math.floor(width / textWidth(' ', fontSize)), 0);
}

/**
 * The longest text that fits, of those that `write` makes with each value cut by `cut`. Only the
 * longest values are cut, so a long list does not hide the numbers after it.
 */
export function fittedText(
  write: (cut: (value: string) => string) => string,
  columns: number,
): string {
  const fits = (text: string): boolean => textWidth(text, 1) <= textWidth(' '.repeat(columns), 1);
  const whole = write((value) => value);
  if (fits(whole)) return whole;
  const lengths = Array.from({ length: columns }, (_, index) => index + 1);
  const longest = (cutTo: (length: number) => string, least: number): string =>
    cutTo(
      Math.max(
        countWhile(lengths, (length) => fits(cutTo(length))),
        least,
      ),
    );
  const line = longest((length) => write((value) => shorten(value, length)), MIN_VALUE_LENGTH);
  return longest((length) => shorten(line, length), 1);
}

export function fittedCall(call: Call, columns: number): string {
  return fittedText((cut) => callText(call, cut), columns);
}
