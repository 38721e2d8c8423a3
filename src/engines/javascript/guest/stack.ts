import type { Reader, Settings } from '../protocol';
import { Cell, isShown } from './cell';
import { Effects, NO_EFFECTS } from './effects';
import { thrownText } from './exceptions';
import type { Pause } from './generators';
import type { Heap } from './heap';
import type { Journal } from './journal';
import { Plan, Watch } from './watch';

const { stringify } = JSON;

interface Callee {
  /** The JSON of its call, up to the arguments. */
  readonly opening: string;
  readonly line: number;
  readonly plan: Plan;
  /** Whether a caller can be given the `undefined` that it returns. */
  readonly givesUndefined: boolean;
}

export interface Frame {
  caller: Frame | undefined;
  readonly callee: Callee;
  readonly watch: Watch;
  readonly receiver: unknown;
  line: number;
  /**
   * `due`: the line has no step yet. `shown`: it has one, and gets another if it does more.
   * `over`: whatever runs next is a new step, even on this line.
   */
  state: 'due' | 'shown' | 'over';
  /** The number of its last step. */
  step: number;
  /** The line of the `return` statement, if one has run. */
  returnLine: number | undefined;
  hasThrown: boolean;
  result: unknown;
}

function newFrame(callee: Callee, watch: Watch, receiver: unknown): Frame {
  const { line } = callee;
  return {
    caller: undefined,
    callee,
    watch,
    receiver,
    line,
    state: 'over',
    step: 0,
    returnLine: undefined,
    hasThrown: false,
    result: undefined,
  };
}

/** The running frames. Their steps are written as JSON by hand, which is faster. */
export class Stack {
  top: Frame;
  /** In frames above the top level. */
  depth = 0;
  readonly effects: Effects;
  readonly plans: Plan[];
  private readonly callees: Callee[];
  private readonly quietLines: string[] = [];

  constructor(
    private readonly journal: Journal,
    private readonly heap: Heap,
    private readonly settings: Settings,
  ) {
    this.effects = new Effects(journal, heap, settings, () => this.values());
    this.plans = settings.layouts.map((layout) => new Plan(layout));
    this.callees = settings.functions.map(({ name, line, layout, isConstructor }) => ({
      opening: `["call",${line},${stringify(name)},{`,
      line,
      plan: this.plans[layout] as Plan,
      givesUndefined: !isConstructor,
    }));
    const { globals } = this.effects;
    const opening = `["call",1,${stringify(settings.topLevel)},{`;
    this.top = newFrame(
      { opening, line: 1, plan: globals.known, givesUndefined: false },
      globals,
      undefined,
    );
    journal.add(`${opening}}]`);
  }

  /** Gives the running line a step, if it has none or has done more since. */
  showLine(): void {
    const { top, effects, journal } = this;
    const json = effects.take(top.watch);
    if (effects.wereAny || top.state === 'due') {
      if (json !== NO_EFFECTS) journal.add(`["line",${top.line},${json}]`);
      else journal.add((this.quietLines[top.line] ??= `["line",${top.line},${json}]`));
      top.step = journal.steps;
    }
    top.state = 'shown';
  }

  enter(index: number, read: Reader, receiver: unknown): void {
    const callee = this.callees[index] as Callee;
    this.push(newFrame(callee, new Watch(this.heap, callee.plan, read), receiver), '');
  }

  leave(): void {
    const { top, effects, journal, heap } = this;
    const { result, returnLine, watch } = top;
    if (top.hasThrown) {
      const text = stringify(thrownText(result));
      journal.add(`["throw",${top.line},${effects.take(watch)},{"text":${text}}]`);
      return this.pop();
    }
    const opening = `["return",${returnLine ?? top.line},${this.finishLine(returnLine)}`;
    const isAnswer = !top.caller && returnLine === this.settings.callLine;
    if (result !== undefined || isAnswer) journal.add(`${opening},${heap.json(result)}]`);
    else if (!top.callee.givesUndefined) journal.add(`${opening}]`);
    else journal.postpone(opening);
    this.pop();
  }

  /** Takes the running generator off the stack at a `yield`, and puts it back. */
  pause(line: number, delegates: boolean): Pause {
    const frame = this.top;
    return {
      suspend: (value) => {
        const effects = this.finishLine(line);
        this.journal.add(`["yield",${line},${effects},${this.heap.json(value)}]`);
        this.pop();
        frame.caller = undefined;
      },
      resume: () => {
        this.push(frame, ',"resumed"');
        frame.line = line;
        frame.state = delegates ? 'due' : 'shown';
      },
    };
  }

  /** The effects of a step that leaves the frame. On another line, the running one goes first. */
  private finishLine(line: number | undefined): string {
    if (line === this.top.line) return this.effects.take(this.top.watch);
    this.showLine();
    return NO_EFFECTS;
  }

  private push(frame: Frame, trait: string): void {
    const { journal, heap } = this;
    const { watch, receiver } = frame;
    this.showLine();
    if (this.depth >= this.settings.maxDepth) journal.end({ reason: 'depth-limit' });
    const args = watch.start().slice(1);
    const isMethod = typeof receiver === 'object' && isShown(receiver, 'this', false);
    const locals = isMethod ? `,"this":${heap.json(receiver)}${watch.others}` : watch.others;
    const rest = locals || trait ? `,{${locals.slice(1)}},${isMethod ? '"this"' : 0}${trait}` : '';
    journal.add(`${frame.callee.opening}${args}}${rest}]`);
    heap.hasChanged = false;
    frame.step = journal.steps;
    frame.caller = this.top;
    this.top = frame;
    this.depth++;
  }

  private pop(): void {
    this.top = this.top.caller ?? this.top;
    this.depth--;
  }

  private values(): unknown[] {
    const values: unknown[] = [];
    for (let frame: Frame | undefined = this.top; frame; frame = frame.caller) {
      values.push(
        frame.receiver,
        ...frame.watch.values.map((value) => (Cell.is(value) ? value.value : value)),
      );
    }
    return values;
  }
}
