import type { Reader, Settings } from '../protocol';
import { Cell, isShown } from './cell';
import { Effects } from './effects';
import { thrownText } from './exceptions';
import type { Pause } from './generators';
import type { Heap } from './heap';
import type { Journal } from './journal';
import { Plan, Watch } from './watch';

const global = globalThis;
const NO_EFFECTS = '0,0,0';
const { stringify } = JSON;

interface Callee {
  /** The JSON of its call, up to the arguments. */
  readonly opening: string;
  readonly line: number;
  readonly plan: Plan;
  /** Whether a caller can be given the `undefined` that it returns. */
  readonly givesUndefined: boolean;
  /** The JSON of its `Passing`, after a comma, if it has one. */
  readonly passing: string;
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
  private readonly quietReturns: string[] = [];

  constructor(
    private readonly journal: Journal,
    private readonly heap: Heap,
    private readonly settings: Settings,
  ) {
    this.effects = new Effects(journal, heap, settings, () => this.values());
    this.plans = settings.layouts.map((layout) => new Plan(layout));
    this.callees = settings.functions.map(({ name, line, layout, isConstructor, passing }) => ({
      opening: `["call",${line},${stringify(name)},{`,
      line,
      plan: this.plans[layout] as Plan,
      givesUndefined: !isConstructor,
      passing: passing ? `,${stringify(passing)}` : '',
    }));
    const { globals } = this.effects;
    const opening = `["call",1,${stringify(settings.topLevel)},{`;
    this.top = newFrame(
      { opening, line: 1, plan: globals.known, givesUndefined: false, passing: '' },
      globals,
      undefined,
    );
    journal.add(`${opening}}]`);
  }

  /** Gives the running line a step, if it has none or has done more since. */
  showLine(): void {
    const { top } = this;
    const effects = this.effects.take(top.watch);
    if (effects) top.step = this.journal.add(`["line",${top.line},${effects}]`);
    else if (top.state === 'due') {
      const { line } = top;
      top.step = this.journal.add((this.quietLines[line] ??= `["line",${line},${NO_EFFECTS}]`));
    } else this.journal.picked = '';
    top.state = 'shown';
  }

  enter(index: number, read: Reader, receiver: unknown, newTarget: unknown): void {
    const callee = this.callees[index] as Callee;
    this.push(newFrame(callee, new Watch(this.heap, callee.plan, read), receiver), '', !!newTarget);
  }

  leave(): void {
    const { top, journal } = this;
    const { result, returnLine } = top;
    if (top.hasThrown) {
      const text = stringify(thrownText(result));
      journal.add(`["throw",${top.line},${this.finishLine(top.line)},{"text":${text}}]`);
    } else {
      const line = returnLine ?? top.line;
      const effects = this.finishLine(returnLine);
      const opening =
        effects === NO_EFFECTS
          ? (this.quietReturns[line] ??= `["return",${line},${effects}`)
          : `["return",${line},${effects}`;
      const isAnswer = !top.caller && returnLine === this.settings.callLine;
      if (result !== undefined || isAnswer)
        journal.add(opening + ',' + this.heap.json(result) + ']');
      else if (top.callee.givesUndefined) journal.postpone(opening);
      else journal.add(opening + ']');
    }
    this.top = top.caller ?? top;
    this.depth--;
  }

  /** Takes the running generator off the stack at a `yield`, and puts it back. */
  pause(line: number, delegates: boolean): Pause {
    const frame = this.top;
    return {
      suspend: (value) => {
        const effects = this.finishLine(line);
        this.journal.add(`["yield",${line},${effects},${this.heap.json(value)}]`);
        this.top = frame.caller ?? frame;
        this.depth--;
        frame.caller = undefined;
      },
      resume: () => {
        this.push(frame, '"resumed"', false);
        frame.line = line;
        frame.state = delegates ? 'due' : 'shown';
      },
    };
  }

  /** The effects of a step that leaves the frame. On another line, the running one goes first. */
  private finishLine(line: number | undefined): string {
    if (line === this.top.line) return this.effects.take(this.top.watch) || NO_EFFECTS;
    this.showLine();
    return NO_EFFECTS;
  }

  /** An object that is being constructed holds nothing yet, so it does not name the call. */
  private push(frame: Frame, trait: string, constructs: boolean): void {
    const { journal, heap } = this;
    const { watch, receiver } = frame;
    this.showLine();
    if (this.depth >= this.settings.maxDepth) journal.end({ reason: 'depth-limit' });
    const args = watch.start();
    const hasThis =
      typeof receiver === 'object' && receiver !== global && isShown(receiver, 'this', false);
    const locals = hasThis ? `,"this":${heap.json(receiver)}${watch.others}` : watch.others;
    const named = hasThis && !constructs ? '"this"' : 0;
    const { passing } = frame.callee;
    const facts = trait || passing ? `,${trait || 0}${passing}` : '';
    const rest = locals || facts ? `,{${locals.slice(1)}},${named}${facts}` : '';
    frame.step = journal.add(frame.callee.opening + args + '}' + rest + ']');
    heap.hasChanged = false;
    frame.caller = this.top;
    this.top = frame;
    this.depth++;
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
