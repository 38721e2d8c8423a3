import { shorten, textWidth } from '../../drawing/text';
import { countWhile } from '../../trace/lists';

/** A value cut shorter than this says nothing, so the end of the line is given up instead. */
const MIN_VALUE_LENGTH = 6;

/** The longest text that fits, of those that `write` makes with each value cut by `cut`. */
export function fittedText(
  write: (cut: (value: string) => string) => string,
  width: number,
  fontSize: number,
): string {
  const fits = (text: string): boolean => textWidth(text, fontSize) <= width;
  const whole = write((value) => value);
  if (fits(whole)) return whole;
  const lengths = Array.from({ length: width / textWidth(' ', fontSize) }, (_, index) => index + 1);
  const cutTo = (length: number): string => write((value) => shorten(value, length));
  const line = cutTo(
    Math.max(
      countWhile(lengths, (length) => fits(cutTo(length))),
      MIN_VALUE_LENGTH,
    ),
  );
  return shorten(
    line,
    Math.max(
      countWhile(lengths, (length) => fits(shorten(line, length))),
      1,
    ),
  );
}
