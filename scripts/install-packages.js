// This runs before anything is installed, and avoids `?.` and `??` so that an old Node can parse
// it and be told what is wrong.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
/** npm writes this last, so an install that was interrupted has none. */
const INSTALLED_LOCKFILE = 'node_modules/.package-lock.json';

/** @typedef {{ version: string, optional?: boolean, extraneous?: boolean }} LockedPackage */

/**
 * @param {string} range such as `^20.19 || >=24`
 * @returns {boolean}
 */
function isNodeIn(range) {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  return range.split(' || ').some((part) => {
    const [leastMajor = 0, leastMinor = 0] = part.replace(/^\D+/, '').split('.').map(Number);
    return major === leastMajor ? minor >= leastMinor : major > leastMajor && part.startsWith('>=');
  });
}

/**
 * @param {string} lockfile
 * @returns {Record<string, LockedPackage>} its packages, by folder
 */
function packagesIn(lockfile) {
  return JSON.parse(readFileSync(join(ROOT, lockfile), 'utf8')).packages;
}

/** @returns {boolean} */
function matchesLockfile() {
  const installed = packagesIn(INSTALLED_LOCKFILE);
  return Object.entries(packagesIn('package-lock.json')).every(([folder, wanted]) => {
    const present = installed[folder];
    // npm leaves out Impera itself, other platforms' binaries, and what nothing depends on.
    if (!present) return folder === '' || wanted.optional || wanted.extraneous;
    return present.version === wanted.version && existsSync(join(ROOT, folder));
  });
}

/** @param {string} reason */
function install(reason) {
  console.error(`${reason} Installing them with "npm ci".`);
  // On Windows npm is a batch file, which only a shell can start.
  const { status } = spawnSync('npm ci --include=dev', {
    cwd: ROOT,
    shell: true,
    stdio: 'inherit',
  });
  if (status !== 0) {
    console.error('The packages could not be installed; npm gives the reason above.');
    process.exit(1);
  }
}

const { engines } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

// On another Node, npm may leave out the bundler's binary without a word.
if (!isNodeIn(engines.node)) {
  console.error(`Impera needs Node ${engines.node}, and this is ${process.versions.node}.`);
  process.exit(1);
} else if (!existsSync(join(ROOT, INSTALLED_LOCKFILE))) {
  install('The packages are not installed yet.');
} else if (!matchesLockfile()) {
  install('The installed packages do not match package-lock.json.');
}
