import { beforeEach } from 'vitest';
import { startEngine } from '../../src/engines/python/engine';
import { seek } from '../../src/trace/position';
import { stateAt } from '../../src/trace/state';
import { traceFrom } from './events';

const STEP_KINDS = ['call', 'line', 'return', 'yield', 'throw'];

function runOn(engine, code: string, { input = '', call, folder } = {}) {
  const events = [];
  const reusable = engine.run(
    { kind: 'program', language: 'python', code, input, call },
    (batch) => events.push(...JSON.parse(batch)),
    { folder, readInput: () => input },
  );
  const of = (...kinds: string[]) => events.filter(([kind]) => kinds.includes(kind));
  return {
    events,
    of,
    reusable,
    steps: of(...STEP_KINDS),
    ending: events.at(-1)[1],
    output: of(...STEP_KINDS.slice(1))
      .map((step) => step[2] || '')
      .join(''),
    errors: of('stderr')
      .map(([, text]) => text)
      .join(''),
    /** By default, after the last step. */
    state(step?: number) {
      const trace = traceFrom(events, code);
      return stateAt(trace, seek(trace, step ? BigInt(step) : trace.root.totals.steps));
    },
  };
}

/** Keeps one Python for the tests of a file, and starts another between tests if it is spent. */
export function pythonRunner() {
  let engine;
  beforeEach(async () => {
    engine ??= await startEngine();
  }, 120_000);
  return (code: string, options = {}) => {
    const result = runOn(engine, code, options);
    if (!result.reusable) engine = undefined;
    return result;
  };
}
