// npm runs this before it packs Impera or installs it from git, and both need the build.
// It also runs it after `npm ci`, where `npm start` and `npm test` go on to build for themselves.
import { spawnSync } from 'node:child_process';

const { env } = process;
const isGlobalFromGit = env.npm_config_global === 'true' && env._PACOTE_NO_PREPARE_ !== undefined;

if (isGlobalFromGit && env.npm_config_install_links !== 'true') {
  // npm would report success, and leave a link to a temporary clone that it then deletes.
  console.error('To install Impera globally from git, add --install-links to the command.');
  process.exitCode = 1;
} else if (env.npm_command !== 'ci') {
  const { status } = spawnSync('node scripts/install-packages.js && npm run build', {
    // During `npm install -g`, the build's own packages must still go into this folder.
    env: { ...env, npm_config_global: 'false', npm_config_location: 'project' },
    shell: true,
    // The log goes to standard error, so that `npm pack` prints only the file's name.
    stdio: ['ignore', 2, 2],
  });
  process.exitCode = status ?? 1;
}
