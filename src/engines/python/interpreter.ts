import { loadPyodide, type PyodideAPI, type PyodideConfig } from 'pyodide';
import { installTracer } from './tracer';

/** Where Pyodide's files are, and perhaps what `makeSnapshot` gave. */
export type Files = Pick<PyodideConfig, 'indexURL' | 'createPyodideModule'> & {
  readonly snapshot?: Uint8Array;
};

/** The build puts it beside the command's scripts. */
export const SNAPSHOT_FILE = 'python.snapshot';

/** Left to itself, Pyodide reads its folder off a stack trace, and loses any parentheses in it. */
export function installedFiles(): Files {
  const { existsSync, readFileSync } = process.getBuiltinModule('node:fs');
  const { dirname, join } = process.getBuiltinModule('node:path');
  const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);
  const here = dirname(process.getBuiltinModule('node:url').fileURLToPath(import.meta.url));
  const snapshot = join(here, SNAPSHOT_FILE);
  return {
    indexURL: dirname(require.resolve('pyodide')),
    snapshot: existsSync(snapshot) ? readFileSync(snapshot) : undefined,
  };
}

function load(config: PyodideConfig): Promise<PyodideAPI> {
  return loadPyodide({
    ...config,
    jsglobals: Object.create(null) as object,
    // A snapshot fixes the hash seed anyway. With the same one everywhere, a set of strings has one
    // order in the command and in every browser, and so a link's step is the same step for all.
    env: { PYTHONHASHSEED: '0' },
  });
}

/** Python, with the tracer installed. */
export async function startInterpreter({ snapshot, ...files }: Files): Promise<PyodideAPI> {
  const pyodide = await load({ ...files, _loadSnapshot: snapshot });
  if (!snapshot) installTracer(pyodide);
  pyodide.unregisterJsModule('js');
  pyodide.unregisterJsModule('pyodide_js');
  return pyodide;
}

/** The memory of a Python that has the tracer installed. It fits only this version of Pyodide. */
export async function makeSnapshot(): Promise<Uint8Array> {
  const pyodide = await load({ indexURL: installedFiles().indexURL, _makeSnapshot: true });
  installTracer(pyodide);
  return (pyodide as unknown as { makeMemorySnapshot(): Uint8Array }).makeMemorySnapshot();
}
