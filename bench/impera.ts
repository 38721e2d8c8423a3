export const IMPERA = 'dist/cli/impera.js';

/** Loaded before the command, this prints its peak resident memory in kibibytes as it exits. */
export const MEMORY_PROBE = `data:text/javascript,process.on('exit', () => console.error('peak', process.resourceUsage().maxRSS))`;

/** A worker's exit prints the figure too, so the last one counts. */
export function peakMegabytes(stderr: string): number {
  return (Number([...stderr.matchAll(/^peak (\d+)$/gm)].at(-1)?.[1]) * 1024) / 1e6;
}
