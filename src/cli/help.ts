/** The end of a help page: each example is what follows `impera`. */
export function examples(...commands: readonly string[]): string {
  const lines = commands.map((command) => `  impera ${command}`.trimEnd());
  return ['', 'Examples:', ...lines].join('\n');
}

export const PROGRAM_ENDINGS = '.py, .js, .ts, .c, .cpp or .java';
