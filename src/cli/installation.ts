import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { CommandError } from './messages';

/** The path of a file in `dist`. Every file of the built command lies directly in `dist/cli`. */
export function builtFile(name: string): string {
  const path = fileURLToPath(new URL(name, new URL('..', import.meta.url)));
  if (!existsSync(path)) {
    throw new CommandError(`${path} is missing. Run “npm run build”, or install Impera again.`);
  }
  return path;
}
