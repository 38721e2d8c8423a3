import fc from 'fast-check';

/**
 * The ways to write each part of a program, starting from `program`. In a way, `«name»` is a part,
 * and `«name+»` is some lines of it. No part may hold itself. Simple ways come first, since a
 * failing program is shrunk towards them.
 */
export type Grammar = Record<string, string[]>;

/** One way a line, with `⏎` for a line break inside it. */
export const ways = (text: string) =>
  text
    .trim()
    .split('\n')
    .map((way) => way.replaceAll('⏎', '\n'));

const MOST_LINES = 6;

export function randomPrograms(grammar: Grammar): fc.Arbitrary<string> {
  const { program } = fc.letrec((part) => {
    function way(text: string): fc.Arbitrary<string> {
      const pieces = text.split(/«(.+?)»/).map((piece, index, all) => {
        if (index % 2 === 0) return fc.constant(piece);
        const indent = /(?:^|\n)( *)$/.exec(all[index - 1])?.[1] ?? '';
        const lines = piece.endsWith('+')
          ? fc.array(part(piece.slice(0, -1)), { minLength: 1, maxLength: MOST_LINES })
          : fc.tuple(part(piece));
        return lines.map((each) => each.join('\n').replaceAll('\n', `\n${indent}`));
      });
      return fc.tuple(...pieces).map((each) => each.join(''));
    }

    // Without a bias, so that the rare ways are tried as often as the first.
    const choice = (texts) => fc.noBias(fc.oneof({ withCrossShrink: true }, ...texts.map(way)));
    return Object.fromEntries(
      Object.entries(grammar).map(([name, texts]) => [name, choice(texts)]),
    );
  });
  return program;
}
