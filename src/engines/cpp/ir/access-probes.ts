// The probes that tell which items a function picks, and that stop it at a fault.
import type { Fault } from '../../../trace/model';
import { chainAt, subscriptOf } from '../source/subscripts';
import { accessedBy, argumentsOf, bare, calleeOf, elementIn, probe, rankOf } from './assembly';
import { resultOf, SYMBOL, type Element } from './assembly';
import type { Node } from './metadata';
import { tokenAt, type Module } from './module';
import { indexIn, type Pick } from './plan';

/** By the number that clang gives each kind of check. The others are overflows. */
const CHECKS: Record<string, Fault['kind']> = {
  3: 'division-by-zero',
  11: 'missing-return',
  18: 'out-of-bounds',
  22: 'null-pointer',
  24: 'array-size',
};
/** The symbols of `operator[]` and `at`. */
const CONTAINER_PICK =
  /^@"?_ZNK?St3__2\d+(vector|basic_string|map|unordered_map|deque|array)I.*E(?:ix|2at)(?:B\w+?)?E/;
/** Address 0 can be read here, so these would pass over a null pointer. */
const NEEDS_POINTERS = /^@(strn?(len|cpy|cat|cmp)|strr?chr|strstr|puts|ato[ifl]+|[fs]?scanf)$/;
const SCANS = /^@[fs]?scanf$/;
const ITEM = /^%(arrayidx|add\.ptr)\d*$/;

const asPointer = (number: string): string => `ptr inttoptr (i32 ${number} to ptr)`;

/** In lines: from a failed check to the instruction that it guards. */
const LOOK_AHEAD = 5;

/** The index and the size, where the compiler knew both and so compares nothing. */
function constantMiss(lines: readonly string[]): string[] {
  const picks = lines.join('').matchAll(/\[(\d+) x [^(]*?, i32 0, i32 (-?\d+)/g);
  const miss = [...picks].find(([, size, index]) => Number(index) >>> 0 >= Number(size));
  return miss?.slice(1).reverse() ?? [];
}

export class AccessProbes {
  readonly #definitions = new Map<string | undefined, string>();
  readonly #accessed = new Set<string | undefined>();
  /** By a chain's first token, how many of its brackets have had their turn. */
  readonly #turns = new Map<number, number>();
  /** The instructions of the check that is under way. */
  #check: string[] = [];
  #registers = 0;

  constructor(
    private readonly module: Module,
    private readonly body: readonly string[],
    /** Where a function that lacks its `return` stops. */
    private readonly lastLine: number,
  ) {
    for (const line of body) {
      this.#definitions.set(resultOf(line), line);
      this.#accessed.add(this.#followedBy(line));
      for (const [, register] of line.matchAll(/dereferenceable\(\d+\) (%[\w.]+)/g))
        this.#accessed.add(register);
    }
  }

  /** What goes before one of the body's lines. */
  before(place: number): string[] {
    const line = this.body[place] as string;
    const number = /@llvm\.ubsantrap\(i8 (\d+)\)/.exec(line)?.[1];
    if (number) return this.#fail(CHECKS[number] ?? 'overflow', place);
    if (line.includes('!nosanitize')) {
      this.#check.push(line);
      return [];
    }
    const location = this.module.metadata.of(line);
    if (!location) return [];
    const element = ITEM.test(resultOf(line) ?? '') ? elementIn(line) : undefined;
    if (element) return this.#pickItem(line, element, location);
    const container = CONTAINER_PICK.exec(calleeOf(line) ?? '')?.[1];
    if (container) return this.#pickFrom(container, line, location);
    if (
      SCANS.test(calleeOf(line) ?? '') &&
      argumentsOf(line).some((each) => !each.startsWith('ptr'))
    ) {
      // The `&` before a variable has been forgotten.
      const check = {
        line: location.number('line'),
        kind: 'bad-address',
        isMeasured: false,
      } as const;
      return [probe('fail', indexIn(this.module.plan.checks, check), 'i32 0', 'i32 0')];
    }
    const pointers = NEEDS_POINTERS.test(calleeOf(line) ?? '')
      ? argumentsOf(line).flatMap((each) => /^ptr (.*)/.exec(bare(each))?.[1] ?? [])
      : [this.#followedBy(line) ?? ''];
    return pointers
      .filter(
        (each) =>
          each === 'null' || / = (load|call|invoke|phi) /.test(this.#definitions.get(each) ?? ''),
      )
      .map((each) => probe('follow', `i32 ${location.number('line')}`, `ptr ${each}`));
  }

  #followedBy(line: string): string | undefined {
    const element = elementIn(line);
    return element?.isInner && !element.type.startsWith('[') ? element.base : accessedBy(line);
  }

  #fail(kind: Fault['kind'], place: number): string[] {
    const check = this.#check.splice(0).join('\n');
    const branch = check.match(/^ {2}br .*/gm)?.at(-1) ?? '';
    const line =
      kind === 'missing-return'
        ? this.lastLine
        : (this.module.metadata.of(branch)?.number('line') ?? 0);
    const [index, size] =
      /icmp (?:ul[te]|sgt) i32 ([^,]+), ([^,]+)/.exec(check)?.slice(1) ??
      (kind === 'out-of-bounds' ? constantMiss(this.body.slice(place, place + LOOK_AHEAD)) : []);
    const isMeasured = index !== undefined;
    const id = indexIn(this.module.plan.checks, { line, kind, isMeasured });
    // The least number divided by -1 fails the same check as a division by zero.
    const isNonZero = /(%\S+) = icmp ne i\d+ [^,]+, 0,/.exec(check)?.[1];
    if (kind !== 'division-by-zero' || !isNonZero)
      return [probe('fail', id, `i32 ${index ?? 0}`, `i32 ${size ?? 0}`)];
    const flag = this.#register();
    return [`  ${flag} = zext i1 ${isNonZero} to i32`, probe('fail', id, `i32 ${flag}`, 'i32 0')];
  }

  #pickItem(line: string, { type, base, index, isInner }: Element, location: Node): string[] {
    const result = resultOf(line) as string;
    const item = isInner ? type.replace(/^\[\d+ x (.*)\]$/, '$1') : type;
    const subscript = result.startsWith('%arrayidx')
      ? this.#subscriptAt(location, base, rankOf(item) + 1)
      : undefined;
    // A row of an array with a variable length is picked by a product.
    const isRow = / = mul /.test(this.#definitions.get(index) ?? '');
    const pick: Pick = {
      line: location.number('line'),
      of: isInner ? 'array' : 'pointer',
      isAccessed: this.#accessed.has(result),
      subscript: isRow ? undefined : subscript,
    };
    return this.#pick(
      pick,
      `ptr ${base}`,
      `i32 ${index}`,
      `ptr getelementptr (${item}, ptr null, i32 1)`,
    );
  }

  #pickFrom(container: string, line: string, location: Node): string[] {
    const [holder = '', key = ''] = argumentsOf(line).filter((each) => !each.includes(' sret('));
    const pick: Pick = {
      line: location.number('line'),
      of: container === 'basic_string' ? 'string' : 'container',
      isAccessed: true,
      subscript: this.#subscriptAt(location, bare(holder).slice('ptr '.length), 0),
    };
    const size = /dereferenceable\((\d+)\)/.exec(holder)?.[1] ?? '0';
    return this.#pick(pick, bare(holder), bare(key), asPointer(size));
  }

  /** The key is an index, or the address of a map's key. */
  #pick(pick: Pick, holder: string, key: string, size: string): string[] {
    const id = indexIn(this.module.plan.picks, pick);
    if (key.startsWith('ptr')) return [probe('pick', id, holder, key, size)];
    const cast = this.#register();
    return [`  ${cast} = inttoptr ${key} to ptr`, probe('pick', id, holder, `ptr ${cast}`, size)];
  }

  /** `rank` is how many pairs of brackets what is picked from takes, if it is an array. */
  #subscriptAt(location: Node, holder: string, rank: number): number | undefined {
    const { outline, plan, ranks } = this.module;
    const isInCode = location.number('line') <= (outline.tokens.all.at(-1)?.line ?? 0);
    const chain = isInCode && chainAt(outline.tokens, tokenAt(this.module, location));
    if (!chain) return undefined;
    // The compiler itself applies constant indices to a global.
    const applied = (ranks.get(SYMBOL.exec(holder)?.[0] ?? '') ?? 0) - rank;
    const pair = this.#turns.get(chain.first) ?? Math.max(applied, 0);
    this.#turns.set(chain.first, pair + 1);
    const subscript = subscriptOf(outline.tokens, chain, pair);
    return subscript && plan.subscripts.push(subscript) - 1;
  }

  #register(): string {
    return `%impera.${this.#registers++}`;
  }
}
