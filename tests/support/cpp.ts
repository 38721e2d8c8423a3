import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cppToolchain } from '../../scripts/cpp-toolchain';
import { Collector } from '../../src/engines/collector';
import { startEngine as start } from '../../src/engines/cpp/engine';
import type { Call } from '../../src/trace/model';
import { latestStep, runningFrame, seek } from '../../src/trace/position';
import { stateAt } from '../../src/trace/state';
import { forEachPiece } from '../../src/trace/transcript';
import { recordsOf } from '../../src/trace/walk';

export async function startEngine() {
  const folder = await cppToolchain();
  return start(async (name) => new Blob([readFileSync(join(folder, `${name}.bin`))]));
}

let engine;

export async function runCpp(code: string, { language = 'cpp', input = '', call } = {}) {
  const collector = new Collector({ kind: 'program', language, code, input, call });
  const events = [];
  function report(batch: string) {
    events.push(...JSON.parse(batch));
    collector.add(batch);
  }
  await (
    await (engine ??= startEngine())
  ).run(collector.source, report, { readInput: () => input });
  const trace = collector.finish({ reason: 'crashed' });
  const printed = { output: '', errors: '' };
  forEachPiece(trace.root, (text, isError) => (printed[isError ? 'errors' : 'output'] += text));
  const last = trace.root.totals.steps;
  return {
    ...printed,
    trace,
    ending: trace.ending,
    of: (kind: string) => events.filter((event) => event[0] === kind),
    /** In the order in which they began. */
    calls: (name: string): Call[] =>
      recordsOf(trace.root)
        .filter((each) => each.name === name)
        .sort((one, other) => one.entered - other.entered),
    lastLine: latestStep(runningFrame(seek(trace, last))).site,
    /** By default, after the last step. */
    state: (step = last) => stateAt(trace, seek(trace, BigInt(step))),
  };
}

export const runC = (code: string, options = {}) => runCpp(code, { ...options, language: 'c' });
