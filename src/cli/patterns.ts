import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { escapePath, globSync } from 'tinyglobby';
import { CommandError } from './messages';

/**
 * The files that an argument names, since Windows shells expand no patterns. Only `*`, `**` and `?`
 * are special, because a class's files have names like `moves (1).txt` and `[late] moves.txt`.
 */
export function filesOf(argument: string): string[] {
  if (!/[*?]/.test(argument) || existsSync(argument)) return [argument];
  const pattern = argument.replaceAll('\\', '/').replace(/[^*?/]+/g, escapePath);
  const files = globSync(pattern, {
    absolute: isAbsolute(pattern),
    caseSensitiveMatch: process.platform !== 'win32',
    expandDirectories: false,
  });
  if (files.length === 0) throw new CommandError(`No file matches “${argument}”.`);
  return files.sort(new Intl.Collator('en', { numeric: true }).compare);
}
