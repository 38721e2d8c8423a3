import { UNSET, type Encoded } from '../../../trace/encoded';
import { MAX_OUTPUT, MAX_PROGRAM_DEPTH } from '../../../trace/limits';
import { TOP_LEVEL, type Alias, type Fault } from '../../../trace/model';
import type { StepEvent } from '../../engine';
import type { Place, Routine } from '../ir/plan';
import { isObjectType } from '../ir/type';
import type { Mark } from '../source/outline';
import type { Heap } from '../values/heap';
import { isSame } from '../values/scalars';
import { aliasOf } from './aliases';
import { Frame, type Changes } from './frame';
import type { Globals } from './globals';
import type { Journal } from './journal';

/** In bytes. With less of the stack left, the library's own calls might not fit. */
const MIN_STACK = 2 ** 16;
const TOP: Routine = {
  name: TOP_LEVEL,
  mark: { line: 1 },
  kind: 'call',
  result: undefined,
  locals: [],
  captures: [],
};

type Bound = Record<string, Encoded>;
type Effects = [output: string | 0, locals: Changes | 0, globals: Changes | 0];

/** The running frames, and the steps that they take. */
export class Stack {
  readonly #frames: Frame[];
  top: Frame;
  /** What the user's call gave. */
  #answer: Encoded | undefined;
  #output = '';
  #errors = '';
  #outputRoom = MAX_OUTPUT;

  constructor(
    private readonly journal: Journal,
    private readonly heap: Heap,
    private readonly globals: Globals,
  ) {
    this.top = Object.assign(new Frame(heap, TOP, Infinity), { state: 'shown' as const });
    this.#frames = [this.top];
    journal.add(['call', 1, TOP_LEVEL, {}]);
  }

  get isAtTopLevel(): boolean {
    return this.#frames.length === 1;
  }

  print(text: string, isError: boolean): void {
    const fitting = text.slice(0, this.#outputRoom);
    if (isError) this.#errors += fitting;
    else this.#output += fitting;
    if ((this.#outputRoom -= text.length) >= 0) return;
    this.showLine();
    this.journal.stop({ reason: 'output-limit' });
  }

  enter(routine: Routine, address: number, isWanted: boolean): void {
    // As in a script, each global has a step where it is declared.
    if (this.isAtTopLevel && !this.top.place)
      for (const line of this.globals.lines) this.#showGlobals(line);
    this.showLine();
    if (routine.kind === 'call') return void Object.assign(this.top, { routine, address });
    if (this.#frames.length > MAX_PROGRAM_DEPTH) this.journal.stop({ reason: 'depth-limit' });
    this.top = new Frame(this.heap, routine, address);
    this.top.isWanted = isWanted;
    this.#frames.push(this.top);
  }

  /** Stops the program if its stack has grown down to an address. */
  demandRoomAt(address: number, line?: number): void {
    if (address < MIN_STACK) this.fail({ kind: 'stack-overflow' }, line);
  }

  moveTo(place: Place): void {
    const { top } = this;
    if (top.state === 'new') this.#open();
    if (top.state === 'over' || place.unit !== top.place?.unit) {
      if (top.state !== 'over') this.showLine();
      top.mark = place;
      top.state = 'due';
    }
    top.place = place;
  }

  /** Ends the line's step, as at the end of a loop's turn. */
  lap(): void {
    this.showLine();
    this.top.state = 'over';
  }

  /** Gives the running line a step, if it has none or has done more since. */
  showLine(isForced = false): void {
    const { top, journal, heap } = this;
    if (top.state === 'new') this.#open();
    const effects = this.#takeEffects();
    const hasNews = effects[0] !== 0 || effects[1] !== 0 || effects[2] !== 0 || heap.hasChanged;
    if (hasNews || isForced || top.state === 'due') this.#add('line', top.mark, effects);
    else if (journal.picked.length > 0) journal.picked = [];
    if (top.state === 'due') top.state = 'shown';
  }

  /** `end` is where it returns if it has met no `return`. */
  leave(end: Place, resultAt: number): void {
    const { top, heap } = this;
    const { result: type, kind } = top.routine;
    const hasReturn = top.place?.kind === 'return';
    if (top.state === 'new') this.#open();
    if (!hasReturn) this.moveTo(end);
    // An object that is returned needs a block, so that it is followed no longer than this frame.
    if (type && isObjectType(type)) heap.pointers.spotOf({ type, address: resultAt }, 'one');
    const result = type && heap.valueAt(type, resultAt);
    if (result === UNSET && !hasReturn && top.isWanted)
      this.fail({ kind: 'missing-return' }, end.line);
    if (kind === 'call') {
      this.#answer = result;
      this.showLine();
      top.place = undefined;
      for (const live of top.lives) if (live) live.isFixed = true;
    } else
      this.#add(
        'return',
        top.mark,
        this.#takeEffects(),
        result === UNSET && !hasReturn ? undefined : result,
      );
    this.#pop();
  }

  /** An exception has left the frames below an address. */
  unwindTo(address: number, thrown: string): void {
    while (this.top.address < address && !this.isAtTopLevel) {
      const { mark } = this.top;
      this.#pop();
      this.#add('throw', mark, [0, 0, 0], { text: thrown });
    }
  }

  /** Stops the program at a line, or else at the running one. */
  fail(fault: Fault, line?: number, detail?: string): never {
    const { top, journal } = this;
    if (top.state === 'new') this.#open();
    if (line && line !== top.mark.line) {
      if (fault.kind === 'missing-return') this.showLine();
      top.mark = { line };
    }
    this.showLine(true);
    return journal.stop({ reason: 'exception', fault, detail, raisedAt: journal.steps });
  }

  /** Ends every call. The globals have been destroyed by now, so nothing is read. */
  finish(thrown?: string): void {
    for (const frame of this.#frames.toReversed()) {
      const [{ mark }, isLast] = [frame, frame === this.#frames[0]];
      const effects: Effects = [this.#takeOutput(), 0, 0];
      if (thrown !== undefined) this.#add('throw', mark, effects, { text: thrown });
      else this.#add('return', mark, effects, isLast ? this.#answer : undefined);
    }
  }

  #pop(): void {
    const { top } = this;
    top.close();
    if (this.isAtTopLevel) return;
    this.#frames.pop();
    this.top = this.#frames.at(-1) as Frame;
    // The program ends where `main` does.
    if (this.isAtTopLevel && top.routine.kind === 'main' && !this.top.place)
      this.top.mark = top.mark;
  }

  #showGlobals(line: number): void {
    const changes = this.globals.changes(line);
    this.heap.settle();
    if (changes) this.#add('line', (this.top.mark = { line }), [this.#takeOutput(), 0, changes]);
  }

  /** The call's own step, which waits until its parameters have their places. */
  #open(): void {
    const { top, heap } = this;
    const { name, mark, kind, start } = top.routine;
    top.state = 'over';
    top.changes(start);
    const depth = this.#frames.length - 1;
    const caller = this.#frames[depth - 1] as Frame;
    const args: Bound = {};
    let locals: Bound | undefined;
    let aliases: Record<string, Alias> | undefined;
    let receiver: string | undefined;
    for (const live of top.visible) {
      const { role, name } = live.local;
      if (role === 'this' && kind !== 'constructor') receiver = name;
      if (role === 'parameter') args[name] = top.valueOf(live);
      if (!isSame(args[name], live.value)) (locals ??= {})[name] = live.value as Encoded;
      const referent = role === 'parameter' ? top.referentOf(live) : undefined;
      if (referent && referent !== live)
        live.alias = aliasOf(heap, referent, caller, depth, this.globals);
      if (live.alias) (aliases ??= {})[name] = live.alias;
    }
    heap.settle();
    heap.hasChanged = false;
    const call = ['call', mark.line, name, args, locals ?? 0, receiver ?? 0] as const;
    this.journal.add(aliases ? [...call, 0, 0, aliases] : [...call], mark.span);
  }

  #takeOutput(): string | 0 {
    const output = this.#output || 0;
    if (this.#errors) {
      this.journal.note(['stderr', this.#errors]);
      this.heap.hasChanged = true;
    }
    this.#output = this.#errors = '';
    return output;
  }

  #takeEffects(): Effects {
    const effects: Effects = [this.#takeOutput(), this.top.changes(), this.globals.changes()];
    this.heap.settle();
    return effects;
  }

  #add(
    kind: 'line' | 'return' | 'throw',
    { line, span }: Mark,
    effects: Effects,
    result?: Encoded,
  ): void {
    this.heap.hasChanged = false;
    const [output, locals, globals] = effects;
    const step: StepEvent =
      kind === 'line' || result === undefined
        ? [kind, line, output, locals, globals]
        : [kind, line, output, locals, globals, result];
    this.journal.add(step, span);
  }
}
