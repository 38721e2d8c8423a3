import { itemAt } from '../../../trace/lists';
import type { Ending, Fault } from '../../../trace/model';
import { isStackOverflow, OUT_OF_STACK } from '../../stack-overflow';
import type { Local, Plan } from '../ir/plan';
import { typeOf } from '../ir/types';
import { isBounded, type Block, type Typed } from '../values/blocks';
import { Heap, type Surroundings } from '../values/heap';
import { UNSET_WORD } from '../values/memory';
import type { Range } from '../values/range-index';
import type { Watcher } from '../values/watchers';
import { Globals } from './globals';
import type { Journal } from './journal';
import { Picks } from './picks';
import { Stack } from './stack';

/** In bytes: how far from address 0 a field or an item of a null pointer is taken to lie. */
const NULL_REACH = 4096;

/** What the program and its runtime call. Addresses arrive as signed numbers, but all are small. */
export type Probes = Record<string, (...given: number[]) => unknown>;

/** Turns what the probes say into a run's events. */
export class Tracer {
  readonly heap: Heap;
  readonly stack: Stack;
  readonly #globals: Globals;
  readonly #picks: Picks;
  /** The exception that no handler has taken yet. */
  exception: { text: string; step: number } | undefined;
  #isWanted = false;

  constructor(
    private readonly plan: Plan,
    private readonly journal: Journal,
    private readonly given: Omit<Surroundings, 'claim' | 'note'>,
  ) {
    this.heap = new Heap({
      ...given,
      claim: (value) => this.#claim(value),
      note: (event) => journal.note(event),
    });
    this.#globals = new Globals(this.heap);
    this.stack = new Stack(journal, this.heap, this.#globals);
    this.#picks = new Picks(this.heap, journal, (fault, line) => this.stack.fail(fault, line));
    this.#forbid({ from: 0, to: NULL_REACH }, 'null-pointer');
  }

  get probes(): Probes {
    const { plan, stack, heap } = this;
    const { memory } = heap;
    return {
      global: (id, address) => this.#guard(this.#globals.add(itemAt(plan.globals, id), address)),
      literal: (from, size) => this.#forbid({ from, to: from + size }, 'read-only'),
      enter: (id, address, lowest) => {
        // A destructor may be the first to run after an exception has left some frames.
        if (this.exception) stack.unwindTo(address + 1, this.exception.text);
        const routine = itemAt(plan.routines, id);
        stack.demandRoomAt(lowest, stack.isAtTopLevel ? routine.mark.line : undefined);
        stack.enter(routine, address, this.#isWanted);
        this.#isWanted = false;
      },
      declare: (id, address) => this.#declare(itemAt(plan.locals, id), address),
      at: (id) => stack.moveTo(itemAt(plan.places, id)),
      lap: () => stack.lap(),
      want: () => (this.#isWanted = true),
      leave: (id, result) => stack.leave(itemAt(plan.places, id), result),
      resume: (address) => stack.unwindTo(address, this.exception?.text ?? ''),
      retire: (address) => stack.top.retire(({ from, to }) => from <= address && address < to),
      restore: (lowest) => stack.top.retire(({ from }) => from < lowest),
      follow: (line, address) => this.#picks.follow(line, address >>> 0),
      pick: (id, holder, key, size) =>
        this.#picks.pick(itemAt(plan.picks, id), holder >>> 0, key, size),
      fail: (id, first, second) => this.#fail(id, first, second),
      touched: (from, size) => heap.watchers.touched(from, from + size),
      allocated: (from, size, room) => this.#allocate(from, size, room),
      freed: (address) => this.#free(address >>> 0),
      thrown: (type, value, what) => this.#throw(memory.cString(type), value, what),
      caught: () => (this.exception = undefined),
      aborted: (assertion) => this.#abort(assertion ? memory.cString(assertion) : undefined),
      refuted: (message) => this.#refute(memory.cString(message)),
    };
  }

  /** Why the program is over, given what its start threw, if anything. Adds the last steps. */
  ending(error?: unknown): Ending {
    const { stack, journal, exception } = this;
    if (journal.ending) return journal.ending;
    if (isStackOverflow(error)) return OUT_OF_STACK;
    if (error instanceof WebAssembly.RuntimeError) {
      stack.fail({
        kind: /divi|remainder/.test(error.message) ? 'division-by-zero' : 'bad-address',
      });
    }
    if (error !== undefined && (error instanceof Error || !exception)) throw error;
    stack.finish(error === undefined ? undefined : exception?.text);
    return error === undefined
      ? { reason: 'finished' }
      : { reason: 'exception', detail: exception?.text, raisedAt: exception?.step };
  }

  #claim({ type, address }: Typed): Block {
    const to = address + Math.max(type.size, 1);
    const block = this.heap.blocks.add({
      from: address,
      to,
      isAllocated: false,
      holds: { type, address },
    });
    this.stack.top.blocks.push(block);
    return block;
  }

  /** A write just past an array is a fault, also one by the library, as in `strcpy`. */
  #guard(block: Block): void {
    if (isBounded(block)) this.#forbid({ from: block.to, to: block.to + 1 }, 'out-of-bounds');
  }

  #forbid(range: Range, kind: Fault['kind']): void {
    const { watchers } = this.heap;
    const guard: Watcher = {
      ...range,
      // An exception leaves frames whose memory is used again before we hear of it.
      stir: () => this.exception ?? this.stack.fail({ kind }),
      release: () => watchers.remove(guard),
    };
    watchers.add(guard);
  }

  #declare(local: Local, given: number): void {
    const { heap } = this;
    const { top } = this.stack;
    this.stack.demandRoomAt(given);
    let address = given;
    for (const step of local.route)
      address = step === 'follow' ? heap.memory.word(address) : address + step;
    const lengthIn = (node: Local['node']): number =>
      heap.memory.word(top.lives.find((live) => live?.local.node === node)?.address ?? 0);
    const isOpen = local.type.kind === 'array' && local.type.size === 0;
    const type = isOpen ? typeOf(local.node.child('type'), lengthIn) : local.type;
    const range = { from: address, to: address + type.size };
    // A string needs a block too, so as to keep its value when it is destroyed.
    const hasBlock = local.escapes || (type.kind === 'text' && local.role === 'variable');
    if (local.role === 'variable' && local.name) {
      // In a loop it is a new variable each time.
      if (hasBlock) {
        top.drop(({ from, to }) => from < range.to && range.from < to);
        heap.unset(range);
      } else heap.memory.unset(range);
      if (local.isZeroed) heap.memory.bytes.fill(0, range.from, range.to);
    }
    if (hasBlock && local.name && !heap.blocks.at(address))
      this.#guard(this.#claim({ type, address }));
    top.declare(local, type, address);
    for (const [offset, capture] of local.role === 'this' ? top.routine.captures : []) {
      const at = heap.memory.word(address) + offset;
      heap.pointers.spotOf({ type: capture.type, address: at }, 'one');
      top.declare(capture, capture.type, at);
    }
  }

  #fail(id: number, first: number, second: number): never {
    const { line, kind, isMeasured } = itemAt(this.plan.checks, id);
    const faults: Partial<Record<Fault['kind'], Fault>> = {
      'division-by-zero': { kind: first ? 'overflow' : kind },
      ...(isMeasured && {
        'out-of-bounds': { kind, index: first, size: second },
        'array-size': { kind, size: first },
      }),
    };
    this.stack.fail(faults[kind] ?? { kind }, line);
  }

  #allocate(from: number, size: number, room: number): void {
    if (from === 0) {
      this.stack.showLine();
      this.journal.stop({ reason: 'memory-limit' });
    }
    this.heap.blocks.add({ from, to: from + size, isAllocated: true });
    this.heap.memory.unset({ from, to: from + room });
  }

  /** What the program has pointed at is never used again, so that a late use of it is found. */
  #free(address: number): boolean {
    const { heap, stack } = this;
    const block = heap.blocks.allocatedAt(address);
    if (address === UNSET_WORD) stack.fail({ kind: 'unset-pointer' });
    if (!block && (address < this.given.heapStart || heap.blocks.at(address)))
      stack.fail({ kind: 'bad-address' });
    if (block?.isFreed) stack.fail({ kind: 'freed' });
    if (block?.holds) {
      block.isFreed = true;
      heap.unset(block);
    } else if (block) {
      heap.release(block);
      heap.blocks.remove(block);
    }
    return !block?.isFreed;
  }

  #throw(type: string, value: number, what: number): void {
    const { memory } = this.heap;
    const texts: Record<string, () => string> = {
      int: () => String(memory.word(value) | 0),
      'char const*': () => JSON.stringify(memory.cString(memory.word(value))),
    };
    const name = type.replace(/::__2/g, '').replace(/basic_string<char.*/, 'string');
    const text = what ? `${name}: ${memory.cString(what)}` : (texts[type]?.() ?? name);
    this.stack.showLine(true);
    this.exception = { text, step: this.journal.steps };
  }

  #abort(assertion: string | undefined): never {
    this.stack.fail({ kind: 'aborted' }, undefined, assertion ?? this.exception?.text);
  }

  /** One of libc++'s own checks has failed. */
  #refute(message: string): never {
    const reason = message.replace(/^[^]*failed: /, '').trim();
    if (/empty/.test(reason)) this.stack.fail({ kind: 'empty-container' });
    if (/out.of.(bounds|range)/.test(reason))
      this.stack.fail({ kind: 'out-of-bounds', ...this.#picks.latest });
    this.#abort(reason);
  }
}
