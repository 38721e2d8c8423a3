import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findChromium } from './chromium.js';

const OS_RELEASE = '/etc/os-release';

/**
 * Debian itself, not its relatives: Ubuntu's package of that name only points to a snap.
 * @returns {boolean}
 */
function isRootOnDebian() {
  const isRoot = process.getuid?.() === 0;
  return isRoot && existsSync(OS_RELEASE) && /^ID=debian$/m.test(readFileSync(OS_RELEASE, 'utf8'));
}

/** @param {string} command */
function install(command) {
  console.error(`The tests need Chromium or Chrome. Installing it with "${command}".`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync(command, { env, shell: true, stdio: 'inherit' });
  if (!findChromium()) {
    console.error('No browser could be installed. Install Chromium or Chrome, then try again.');
    process.exit(1);
  }
}

if (!findChromium()) {
  install(
    isRootOnDebian()
      ? 'apt-get update && apt-get install -y --no-install-recommends chromium'
      : 'npx playwright install --no-shell chromium',
  );
}
