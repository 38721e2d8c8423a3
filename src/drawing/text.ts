/** Advance of a monospace character, in ems. Hangul, CJK and emoji take a whole em or so. */
const NARROW = 0.605;
const WIDE = 1.05;
const WIDE_CHARACTER = /[\u1100-\u11ff\u2e80-\ud7af\uf900-\ufaff\uff00-\uff60\u{1f000}-\u{3ffff}]/u;

/** The width of monospace text, worked out without a browser so that exports can lay out too. */
export function textWidth(text: string, fontSize: number): number {
  if (!WIDE_CHARACTER.test(text)) return text.length * NARROW * fontSize;
  let ems = 0;
  for (const character of text) ems += WIDE_CHARACTER.test(character) ? WIDE : NARROW;
  return ems * fontSize;
}

export function shorten(text: string, characters: number): string {
  const all = [...text];
  return all.length > characters ? `${all.slice(0, characters - 1).join('')}…` : text;
}
