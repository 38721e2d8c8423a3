// Made at build time by the plugins in scripts/.

declare module 'virtual:engine-files' {
  /** By the engine's folder. */
  const lists: Record<string, import('./browser/engine-files').EngineList>;
  export default lists;
}

declare module 'virtual:lesson-recordings' {
  const recordings: Record<
    'factorial' | 'merge-sort' | 'binary-search',
    { source: import('../trace/program').ProgramSource; batches: string[] }
  >;
  export default recordings;
}
