import { eastAsianWidth } from 'get-east-asian-width';

/** Advance of a monospace character, in ems. Hangul, CJK and emoji take a whole em or so. */
const NARROW = 0.605;
const WIDE = 1.05;

/** The width of monospace text, worked out without a browser so that exports can lay out too. */
export function textWidth(text: string, fontSize: number): number {
  if (/^[ -~]*$/.test(text)) return text.length * NARROW * fontSize;
  const all = [...text];
  const wide = all.filter((character) => eastAsianWidth(character.codePointAt(0) ?? 0) > 1).length;
  return ((all.length - wide) * NARROW + wide * WIDE) * fontSize;
}

/** Breaks a text into lines of a width: between words, and within a word that no line holds. */
export function wrapped(text: string, width: number, fontSize: number): string[] {
  const fits = (line: string): boolean => textWidth(line.trimEnd(), fontSize) <= width;
  const lines = [''];
  for (const piece of text.split(/(?<= )/).flatMap((word) => (fits(word) ? word : [...word]))) {
    const line = lines.pop() ?? '';
    lines.push(...(!line.trim() || fits(line + piece) ? [line + piece] : [line, piece]));
  }
  return lines.map((line) => line.trimEnd());
}

export function shorten(text: string, characters: number): string {
  const all = [...text];
  return all.length > characters ? `${all.slice(0, characters - 1).join('')}…` : text;
}
