import { build, type Rolldown } from 'vite';

/** Builds a worker's script, with all that it imports, as one file. */
export async function bundle(
  input: string,
  format: 'es' | 'iife',
  define: Record<string, string> = {},
): Promise<Rolldown.OutputChunk> {
  const { output } = (await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    define,
    build: {
      write: false,
      modulePreload: false,
      chunkSizeWarningLimit: Infinity,
      rolldownOptions: {
        input,
        // Pyodide imports these only when it runs in Node.
        external: (id, importer = '') => /^(node:|ws$)/.test(id) && importer.includes('pyodide'),
        // What these find is in Pyodide's generated script.
        checks: { eval: false, commonJsVariableInEsm: false },
        output: { format, codeSplitting: false },
      },
    },
  })) as Rolldown.RolldownOutput;
  return output[0];
}
