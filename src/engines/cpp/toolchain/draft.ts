import type { Program } from '../../../trace/program';
import { callFunctionOf, CALL_FUNCTION } from './call';
import { PROGRAM_FILE, type Dialect } from './commands';

/** What a name that the library has taken ends in. */
const RENAMED = '$';
/** Before a name, this means the program's own and not that in `std`. */
const OWN = ' ::';

const ZEROED = /((\w+)(?:\s*\[[^\]]+\])+)\s*=?\s*\{[\s{},]*(?:0|false)?[\s{},]*\}(?=\s*[,;])/g;

export const withoutRenaming = (text: string): string => text.replace(/(?<=\w)\$(?!\w)/g, '');

const byteLength = (text: string): number => new TextEncoder().encode(text).length;

/** Older compilers take `void main()` and a bare `main()`. Every column stays where it is. */
function withIntMain(code: string): string {
  const head =
    /^(?:[ \t]*void[ \t]+|(?<!\b(?:int|signed|void|int32_t)\s*))(?=main\s*\([^;]*?\)\s*\{)/m;
  return code.replace(head, (type, start: number) => {
    const line = code.slice(0, start).split('\n').length;
    return `int\n#line ${line}\n${' '.repeat(type.length)}`;
  });
}

/**
 * The text that clang is given. It sees the whole library whatever a program includes, so a name
 * that is free under g++ may clash here. The draft is amended where clang says so.
 */
export class Draft {
  readonly #lines: string[];
  readonly #renamed = new Set<string>();
  readonly #zeroed = new Set<string>();
  /** By line, the columns from 0 before which `OWN` stands, in order. */
  readonly #qualified = new Map<number, number[]>();

  constructor(
    private readonly program: Program,
    private readonly dialect: Dialect,
  ) {
    this.#lines = program.code.split('\n');
  }

  get text(): string {
    const { code, call } = this.program;
    const isBare = !/^\s*#\s*include\b/m.test(code);
    const library =
      this.dialect === 'c'
        ? ['stdbool', 'stdio', 'stdlib', 'string'].map((name) => `#include <${name}.h>`)
        : ['#include <bits/stdc++.h>', 'using namespace std;'];
    return [
      '#line 1 "prelude"',
      ...(isBare ? library : []),
      ...[...this.#renamed].map((name) => `#define ${name} ${name}${RENAMED}`),
      ...(call ? ['#define main __impera_main'] : []),
      `#line 1 "${PROGRAM_FILE}"`,
      withIntMain(this.#lines.map((_, index) => this.#amended(index + 1)).join('\n')),
      '',
      call ? callFunctionOf(this.program, this.dialect) : '',
      '#undef main\n#undef int\n#line 1 "driver"',
      call ? `int main(void) { ${CALL_FUNCTION}(); }\n` : '',
    ].join('\n');
  }

  /** Tells whether that is new. */
  rename(name: string): boolean {
    return !this.#renamed.has(name) && !!this.#renamed.add(name);
  }

  /** Makes the name at a place of the program its own. Tells whether that is new. */
  qualify(name: string, line: number, column: number): boolean {
    const columns = this.#qualified.get(line) ?? [];
    if (!this.#lines[line - 1]?.startsWith(name, column - 1) || columns.includes(column - 1))
      return false;
    this.#qualified.set(
      line,
      [...columns, column - 1].sort((one, other) => one - other),
    );
    return true;
  }

  /** Takes each `= {0}` off a line's arrays: only g++ allows it on a variable length. Tells whether there was any. */
  unzero(line: number): boolean {
    const text = this.#lines[line - 1] ?? '';
    this.#lines[line - 1] = text.replace(ZEROED, (all, array: string, name: string) => {
      this.#zeroed.add(`${line} ${name}`);
      return array.padEnd(all.length);
    });
    return this.#lines[line - 1] !== text;
  }

  isZeroed(name: string, line: number): boolean {
    return this.#zeroed.has(`${line} ${name}`);
  }

  /** Turns a column of this text, which clang counts in bytes, into the program's. Both are from 1. */
  columnOf(line: number, bytes: number): number {
    const [text = '', columns] = [this.#lines[line - 1], this.#qualified.get(line)];
    if (!columns && /^[\t -~]*$/.test(text)) return bytes;
    let [column, passed] = [0, 0];
    for (const character of text) {
      passed += byteLength(character) + (columns?.includes(column) ? OWN.length : 0);
      if (passed >= bytes) break;
      column += character.length;
    }
    return column + 1;
  }

  #amended(line: number): string {
    return (this.#qualified.get(line) ?? []).reduceRight(
      (text, column) => text.slice(0, column) + OWN + text.slice(column),
      this.#lines[line - 1] ?? '',
    );
  }
}
