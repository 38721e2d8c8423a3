// Succeeds if `dist` is newer than all that it is built from, so that `npm start` need not build again.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const SOURCES = /^(src|scripts|static|index\.html|package.*\.json|tsconfig\.json|.*\.config\..s)$/;
const RESULTS = ['player/player.html', 'app/service-worker.js', 'cli/impera.js'];

/**
 * A folder's own time tells of a file that has been deleted.
 * @param {string} path
 * @returns {number}
 */
function lastChangeIn(path) {
  const status = statSync(path);
  const inside = status.isDirectory() ? readdirSync(path) : [];
  return Math.max(status.ctimeMs, ...inside.map((name) => lastChangeIn(join(path, name))));
}

const sources = readdirSync(ROOT).filter((name) => SOURCES.test(name));
const changed = Math.max(...sources.map((name) => lastChangeIn(join(ROOT, name))));
const isBuilt = RESULTS.every(
  (name) => (statSync(join(ROOT, 'dist', name), { throwIfNoEntry: false })?.mtimeMs ?? 0) > changed,
);
process.exitCode = isBuilt ? 0 : 1;
