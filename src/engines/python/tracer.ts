import type { PyodideAPI } from 'pyodide';
import { MAX_DEPTH, TOP_LEVEL } from '../../trace/model';
import { MAX_OUTPUT, MAX_STEPS, MAX_VALUE_LENGTH } from '../../trace/limits';
import interpreter from './tracer/interpreter.py?raw';
import journal from './tracer/journal.py?raw';
import loader from './tracer/loader.py?raw';
import program from './tracer/program.py?raw';
import runner from './tracer/runner.py?raw';
import scope from './tracer/scope.py?raw';
import tracing from './tracer/tracing.py?raw';
import values from './tracer/values.py?raw';

/** Each module comes after those it imports. */
const MODULES = { values, scope, program, journal, tracing, interpreter, runner };
/** What the modules import from `.limits`. */
const LIMITS = { MAX_DEPTH, MAX_OUTPUT, MAX_STEPS, MAX_VALUE_LENGTH, TOP_LEVEL };

/** The `run` of tracer/runner.py. */
type Run = (
  code: string,
  call: string | undefined,
  folder: string | undefined,
  report: (batch: string) => void,
) => string | undefined;

/** Afterwards Python holds no JavaScript object, so its memory can be saved. */
export function installTracer(pyodide: PyodideAPI): void {
  const given = [MODULES, LIMITS].map((each) => JSON.stringify(JSON.stringify(each)));
  pyodide.runPython(`${loader}\nrun = load(${given.join()})`);
}

export const tracerOf = (pyodide: PyodideAPI): Run => pyodide.globals.get('run') as Run;
