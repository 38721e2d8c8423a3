import { spawnSync } from 'node:child_process';
import { satisfies, subset } from 'semver';
import { expect, test } from 'vitest';
import lockfile from '../package-lock.json';
import manifest from '../package.json';

const stated = manifest.engines.node;

test('every package accepts every Node that Impera states', () => {
  const refusing = Object.entries(lockfile.packages).filter(
    ([, { engines, optional }]) => engines?.node && !optional && !subset(stated, engines.node),
  );
  expect(refusing.map(([folder]) => folder)).toEqual([]);
});

test.each(['18.20.0', '20.18.3', '20.19.0', '21.7.3', '22.11.0', '22.13.0', '23.1.0', '25.0.0'])(
  'npm start takes Node %s only if it is stated',
  (version) => {
    // The script must never go on to install in the checkout that is being tested.
    const script = `
      require('node:child_process').spawnSync = () => ({ status: 0 });
      Object.defineProperty(process.versions, 'node', { value: '${version}' });
      import('./scripts/install-packages.js');`;
    const { status, stderr } = spawnSync(process.execPath, ['-e', script], { encoding: 'utf8' });
    expect([status, stderr.includes(`and this is ${version}`)]).toEqual(
      satisfies(version, stated) ? [0, false] : [1, true],
    );
  },
);
