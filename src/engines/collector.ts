import type { Encoded, Gone } from '../trace/encoded';
import { Heap, PLAIN_NOTATION } from '../trace/heap';
import { MAX_TRACE_WEIGHT } from '../trace/limits';
import { TOP_LEVEL, type Changes, type Ending, type Step, type StepKind } from '../trace/model';
import type { Span, Trace, Variables } from '../trace/model';
import type { ProgramSource } from '../trace/program';
import { Recorder } from '../trace/recorder';
import { addAccesses, noUsage } from '../trace/usage';
import type { EngineEvent, HeapEvent, StepEvent, UsageEvent } from './engine';
import { weightOf } from './weight';

type Bound = Readonly<Record<string, Encoded | Gone>> | 0 | undefined;

/** Turns an engine's batches into a trace. It lives outside the worker, and so outlives it. */
export class Collector {
  readonly #recorder = new Recorder({ share: false });
  /** Most steps have no effects, and one object for each line serves for all of those. */
  readonly #plain: Record<string, Step[]> = {};
  /** The same for each part of a line, by its kind, site and span. */
  readonly #plainParts = new Map<string, Step>();
  #heap = new Heap(PLAIN_NOTATION);
  /** These wait for their step. If the run is cut first, they never happened. */
  #pending: (HeapEvent | UsageEvent)[] = [];
  readonly #usage = noUsage();
  #stderr = '';
  #span: Span | undefined;
  #input: string | undefined;
  #steps = 0;
  #weight = 0;
  #ending: Ending | undefined;

  constructor(readonly source: ProgramSource) {}

  get steps(): number {
    return this.#steps;
  }

  /** Set once the engine has said why the program is over, or the trace can take no more. */
  get ending(): Ending | undefined {
    return this.#ending;
  }

  add(batch: string): void {
    if (this.#ending) return;
    for (const event of JSON.parse(batch) as EngineEvent[]) {
      this.#weight += weightOf(event);
      if (this.#weight > MAX_TRACE_WEIGHT) this.#ending = { reason: 'size-limit' };
      else this.#take(event);
      if (this.#ending) return;
    }
  }

  /** The trace so far. `otherwise` is why it ended, if the engine did not get to say. */
  finish(otherwise: Ending): Trace<ProgramSource> {
    this.#pending = [];
    this.#span = undefined;
    if (this.#steps === 0) this.#takeStep(['call', 1, TOP_LEVEL, {}]);
    const ending = this.#ending ?? otherwise;
    return {
      source: { ...this.source, input: this.#input ?? this.source.input },
      root: this.#recorder.finish(),
      ending: this.#input?.trim() === '' ? { ...ending, lackedInput: true } : ending,
      heap: this.#heap,
      usage: this.#usage,
    };
  }

  #take(event: EngineEvent): void {
    switch (event[0]) {
      case 'notation':
        return void (this.#heap = new Heap(event[1]));
      case 'syntax':
        return void (this.#usage.syntax = event[1]);
      case 'stderr':
        return void (this.#stderr += event[1]);
      case 'span':
        return void (this.#span = [event[1], event[2]]);
      case 'input':
        return void (this.#input = event[1]);
      case 'end':
        return void (this.#ending = event[1]);
      case 'shape':
      case 'new':
      case 'annex':
      case 'string':
      case 'write':
      case 'access':
      case 'stroke':
        return void this.#pending.push(event);
      default:
        return this.#takeStep(event);
    }
  }

  #takeStep(event: StepEvent): void {
    const number = this.#steps + 1;
    if (this.#pending.length > 0) this.#takePending(number);
    if (event[0] === 'call') {
      const [, line, name, args, locals, receiver, trait, passing, aliases] = event;
      this.#recorder.enter(
        {
          name,
          args: this.#decoded(args) as Variables,
          entered: number,
          receiver: receiver || undefined,
          trait: trait || undefined,
          passing: passing || undefined,
          aliases,
        },
        this.#step('call', line, 0, locals, 0),
      );
    } else if (event[0] === 'line') {
      this.#recorder.step(this.#step('line', event[1], event[2], event[3], event[4]));
    } else {
      const [kind, line, output, locals, globals, result] = event;
      this.#recorder.leave(this.#step('return', line, output, locals, globals), {
        end: kind === 'throw' ? 'threw' : 'returned',
        result: result === undefined ? undefined : this.#heap.decode(result),
        yielded: kind === 'yield' || undefined,
      });
    }
    this.#steps = number;
  }

  /** Objects may refer to one another in any order, so all are declared before any is filled. */
  #takePending(step: number): void {
    const [heap, events] = [this.#heap, this.#pending];
    this.#pending = [];
    for (const event of events) {
      if (event[0] === 'shape') heap.shapes.push(event[1]);
      else if (event[0] === 'new') heap.declare(event[1], event[2], step);
      else if (event[0] === 'string') heap.declareString(event[1], event[2], event[3]);
    }
    for (const event of events) {
      if (event[0] === 'new') heap.fill(event[1], event[3]);
      else if (event[0] === 'annex') heap.attach(event[1], event[2]);
      else if (event[0] === 'write') heap.write(step, event[1], event[2], event[3], event[4]);
      else if (event[0] === 'access') addAccesses(this.#usage, step, event[1]);
      else if (event[0] === 'stroke') {
        const [, ...row] = event;
        this.#usage.strokes.push({ step, row });
      }
    }
  }

  /** Decodes in place, since the parsed batch is of no other use. */
  #decoded(bound: Bound): Changes | undefined {
    if (!bound) return undefined;
    const changes: Record<string, unknown> = bound;
    for (const name in bound) changes[name] = this.#heap.decodeChange(bound[name]);
    return changes as Changes;
  }

  #plainStep(kind: StepKind, site: number, span: Span | undefined): Step {
    if (!span) return ((this.#plain[kind] ??= [])[site] ??= { kind, site });
    const key = `${kind} ${site} ${span}`;
    const step = this.#plainParts.get(key) ?? { kind, site, span };
    this.#plainParts.set(key, step);
    return step;
  }

  #step(kind: StepKind, site: number, output: string | 0, locals: Bound, globals: Bound): Step {
    const [stderr, span] = [this.#stderr, this.#span];
    this.#span = undefined;
    if (!output && !stderr && !locals && !globals) return this.#plainStep(kind, site, span);
    this.#stderr = '';
    return {
      kind,
      site,
      span,
      output: output || undefined,
      stderr: stderr || undefined,
      locals: this.#decoded(locals),
      globals: this.#decoded(globals),
    };
  }
}
