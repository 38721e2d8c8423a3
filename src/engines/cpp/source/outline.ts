import { clamp, countWhile, itemAt } from '../../../trace/lists';
import type { Span } from '../../../trace/model';
import { isBrace, statementsIn, type Statement } from './statements';
import { Tokens } from './tokens';

/** In characters. A longer line with several statements has a step for each. */
const MAX_WHOLE_LINE = 100;

/** What a step marks in the code. */
export interface Mark {
  readonly line: number;
  readonly span?: Span;
}

/** A function, from its head to its closing brace. */
export interface Definition {
  readonly head: Statement;
  readonly end: Statement;
}

/** A program's text as tokens and statements. */
export class Outline {
  readonly tokens: Tokens;
  readonly statements: readonly Statement[];
  readonly #lineStarts: number[];
  readonly #byLine = new Map<number, Statement[]>();

  constructor(readonly code: string) {
    this.tokens = new Tokens(code);
    this.statements = statementsIn(this.tokens);
    this.#lineStarts = [0, ...[...code.matchAll(/\n|$/g)].map(({ index }) => index + 1)];
    for (const statement of this.statements) {
      const others = this.#byLine.get(statement.line);
      if (others) others.push(statement);
      else this.#byLine.set(statement.line, [statement]);
    }
  }

  /** The token at a line and column, both from 1, or else the one before. */
  tokenAt(line: number, column: number): number {
    const offset = this.#startOf(line) + column - 1;
    return Math.max(countWhile(this.tokens.all, ({ start }) => start <= offset) - 1, 0);
  }

  statementOf(token: number): Statement {
    const place = countWhile(this.statements, ({ first }) => first <= token) - 1;
    return itemAt(this.statements, Math.max(place, 0));
  }

  /** Those that begin on it. */
  statementsOn(line: number): readonly Statement[] {
    return this.#byLine.get(line) ?? [];
  }

  isSplit(line: number): boolean {
    const length = this.#startOf(line + 1) - this.#startOf(line) - 1;
    return length > MAX_WHOLE_LINE && this.statementsOn(line).filter(isSimple).length > 1;
  }

  markOf({ line, first, last }: Statement): Mark {
    if (!this.isSplit(line)) return { line };
    const [start, next] = [this.#startOf(line), this.#startOf(line + 1)];
    const end = itemAt(this.tokens.all, last);
    const to = Math.min(end.start + end.text.length, next - 1);
    return { line, span: [itemAt(this.tokens.all, first).start - start, to - start] };
  }

  /** As written, from one token to another. */
  textOf(first: number, last: number): string {
    const end = itemAt(this.tokens.all, last);
    return this.code.slice(itemAt(this.tokens.all, first).start, end.start + end.text.length);
  }

  /** The innermost function around a token that has a `word` on a line. A macro may hide it. */
  definitionOf(word: string, line: number, token: number): Definition | undefined {
    for (let index = this.statementOf(token).index + 2; index > 0; index--) {
      const [head, brace] = [this.statements[index - 1], this.statements[index]];
      if (!head || brace?.word !== '{' || head.first > token) continue;
      const end = this.statementOf(this.tokens.partner(brace.first));
      const own = this.tokens.all.slice(head.first, head.last + 1);
      const isNamed = own.some((each) => each.text === word && each.line === line);
      if (isNamed && end.last >= token && !/^(if|for|while|switch)$/.test(head.word))
        return { head, end };
    }
    return undefined;
  }

  #startOf(line: number): number {
    return itemAt(this.#lineStarts, clamp(line, 1, this.#lineStarts.length) - 1);
  }
}

const isSimple = (statement: Statement): boolean =>
  !isBrace(statement) && statement.word !== 'else';
