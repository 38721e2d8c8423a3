export interface Token {
  readonly text: string;
  /** In UTF-16 units from the start of the code. */
  readonly start: number;
  readonly line: number;
}

const SKIPPED = String.raw`\/\/(?:\\\n|.)*|\/\*[^]*?\*\/|^[ \t]*#(?:\\\n|\/\*[^]*?\*\/|.)*`;
const LITERAL = String.raw`R"(\w*)\([^]*?\)\2"|"(?:\\[^]|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\d(?:'?[\w.])*`;
const OPERATOR = String.raw`->|::|\+\+|--|<<=?|>>=?|&&|\|\||[-+*/%&|^<>=!]=|\S`;
const PIECE = new RegExp(String.raw`(${SKIPPED})|${LITERAL}|[\p{L}\d_$]+|${OPERATOR}|\n`, 'gmu');

export const isName = (text: string): boolean => /^[\p{L}_$][\p{L}\d_$]*$/u.test(text);

/** The words and marks of a program as written, without comments and directives. */
export class Tokens {
  readonly all: Token[] = [];
  readonly #partners = new Map<number, number>();

  constructor(code: string) {
    const open: number[] = [];
    let line = 1;
    for (const { 0: text, 1: skipped, index: start } of code.matchAll(PIECE)) {
      if (skipped === undefined && text !== '\n') {
        const index = this.all.push({ text, start, line }) - 1;
        const opener = /^[)\]}]$/.test(text) ? open.pop() : undefined;
        if (opener !== undefined) this.#partners.set(index, opener).set(opener, index);
        if (/^[([{]$/.test(text)) open.push(index);
      }
      if (text.includes('\n')) line += text.split('\n').length - 1;
    }
  }

  /** Empty outside the program. */
  text(index: number): string {
    return this.all[index]?.text ?? '';
  }

  /** The other bracket of a pair. Any other token is its own. */
  partner(index: number): number {
    return this.#partners.get(index) ?? index;
  }

  texts(first: number, last: number): string[] {
    return this.all.slice(first, last + 1).map(({ text }) => text);
  }
}
