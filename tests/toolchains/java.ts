import { Collector } from '../../src/engines/collector';
import type { Engine } from '../../src/engines/engine';
import { startEngine } from '../../src/engines/java/engine';
import { seek } from '../../src/trace/position';
import { codeWithCall } from '../../src/trace/program';
import { stateAt } from '../../src/trace/state';

const STEPS = ['call', 'line', 'return', 'throw'];

let started: Promise<Engine> | undefined;

/** A class with these statements as its `main`. They begin on line 2. */
export const inMain = (statements: string, members = '') =>
  `import java.io.*; import java.util.*; class Main { public static void main(String[] args) throws Exception {\n${statements}\n}\n${members}\n}\n`;

export async function traceJava(code: string, { call = undefined, input = '', folder = '' } = {}) {
  const engine = await (started ??= startEngine());
  const source = { kind: 'program', language: 'java', code, input, call } as const;
  const collector = new Collector(source);
  const events = [];
  let reads = 0;
  const report = (batch: string) => {
    collector.add(batch);
    for (const event of JSON.parse(batch)) events.push(event);
  };
  await engine.run(source, report, { folder, readInput: () => (reads++, input) });
  const trace = collector.finish({ reason: 'crashed' });
  const of = (...kinds: string[]) => events.filter(([kind]) => kinds.includes(kind));
  const lines = codeWithCall(source).split('\n');
  return {
    trace,
    of,
    reads,
    ending: trace.ending,
    calls: of('call').map((event) => event[2]),
    result: of('return').at(-1)?.[5],
    output: of(...STEPS.slice(1)).reduce((text, step) => text + (step[2] || ''), ''),
    errors: of('stderr').reduce((text, event) => text + event[1], ''),
    lineOf: (step: number) => of(...STEPS)[step - 1][1],
    /** The text that each step with a span marks. */
    spans: () =>
      events.flatMap(([kind, from, to], at) =>
        kind === 'span' ? lines[events[at + 1][1] - 1].slice(from, to) : [],
      ),
    /** So many steps before the last. */
    stateBefore: (steps: number) =>
      stateAt(trace, seek(trace, trace.root.totals.steps - BigInt(steps))),
  };
}

/** The problem with which a program is refused. */
export const problemOf = (...args: Parameters<typeof traceJava>) =>
  traceJava(...args).then(
    ({ ending }) => ending,
    (refusal) => refusal.problem ?? refusal,
  );
