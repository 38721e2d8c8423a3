// Made at build time by the plugins in scripts/.

declare module 'virtual:engine-files' {
  /** From the worker's script. */
  export const PYODIDE_FOLDER: string;
  export const PYODIDE_BYTES: number;
  export const QUICKJS_BYTES: number;
}

declare module 'virtual:lesson-recordings' {
  const recordings: Record<
    'factorial' | 'merge-sort',
    { source: import('../trace/program').ProgramSource; batches: string[] }
  >;
  export default recordings;
}
