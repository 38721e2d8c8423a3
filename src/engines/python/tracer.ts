import type { PyodideAPI } from 'pyodide';
import * as limits from '../../trace/limits';
import { TOP_LEVEL } from '../../trace/model';
import { A_STRING } from '../../trace/usage';

const FILES = import.meta.glob<string>('./tracer/*.py', {
  query: '?raw',
  import: 'default',
  eager: true,
});
/** What the modules import from `.limits`. */
const LIMITS = { ...limits, TOP_LEVEL, A_STRING };

/** The `run` of tracer/runner.py. */
type Run = (
  code: string,
  call: string | undefined,
  folder: string | undefined,
  report: (batch: string) => void,
) => string | undefined;

/** Afterwards Python holds no JavaScript object, so its memory can be saved. */
export function installTracer(pyodide: PyodideAPI): void {
  const { loader, ...modules } = Object.fromEntries(
    Object.entries(FILES).map(([path, source]) => [path.replace(/.*\/|\.py$/g, ''), source]),
  );
  modules.limits = Object.entries(LIMITS)
    .map(([name, value]) => `${name} = ${JSON.stringify(value)}`)
    .join('\n');
  pyodide.runPython(`${loader}\nstart = load(${JSON.stringify(JSON.stringify(modules))})`);
}

export const tracerOf = (pyodide: PyodideAPI): Run => (pyodide.globals.get('start') as () => Run)();
