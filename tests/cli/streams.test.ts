import { spawnSync } from 'node:child_process';
import { existsSync, openSync } from 'node:fs';
import { Writable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { print } from '../../src/cli/output';
import { withProgress } from '../../src/cli/progress';
import { closedFormMove } from '../support/oracles';
import { IMPERA, start } from './command';

test.each(['moves 64', 'moves 64 --template {move}', 'export 18 --format jsonl'])(
  'impera %s ends quietly when its pipe closes',
  async (command) => {
    const { child, ended, firstOutput } = start(...command.split(' '));
    await firstOutput();
    child.stdout.destroy();
    expect(await ended).toEqual({ status: 0, signal: null, stderr: '' });
  },
);

test('a slow reader of an endless run gets every line, in order', async () => {
  const { child } = start('moves', '64', '--pegs', '0,1,2', '--template', '{disk} {from} {to}');
  let text = '';
  for await (const piece of child.stdout) {
    text += piece;
    if (text.length > 1_000_000) break;
    await setImmediate();
  }
  const lines = text.split('\n').slice(0, -1);
  const expected = lines.map((_, k) => Object.values(closedFormMove(64, BigInt(k + 1))).join(' '));
  expect(lines.length).toBeGreaterThan(150_000);
  expect(lines).toEqual(expected);
});

test('no chunk is made until the reader has taken the one before', async () => {
  const waiting = [];
  const reader = new Writable({ write: (_chunk, _encoding, taken) => waiting.push(taken) });
  const stdout = vi.spyOn(process, 'stdout', 'get').mockReturnValue(reader);
  onTestFinished(() => stdout.mockRestore());
  let made = 0;
  function* chunks() {
    while (made < 3) yield String(++made);
  }
  const printed = print(chunks());
  for (const expected of [1, 2, 3]) {
    await setImmediate();
    expect(made).toBe(expected);
    waiting.pop()();
  }
  await printed;
});

test.runIf(existsSync('/dev/full'))('a full disk gets one line', () => {
  const { status, stderr } = spawnSync(process.execPath, [IMPERA, 'moves', '3'], {
    stdio: ['ignore', openSync('/dev/full', 'w'), 'pipe'],
  });
  expect(status).toBe(2);
  expect(String(stderr)).toBe('impera: Cannot write the output: no space left on device.\n');
});

test.each([
  [1, []],
  [300, ['\rExporting: 50%', '\rExporting: 75%', '\rExporting: 99%', `\r${' '.repeat(14)}\r`]],
])('progress at %i ms a chunk', (pace, expected) => {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const drawn = [];
  const plan = { bytes: 4, exact: true, chunks: () => 'abcd' };
  let text = '';
  for (const chunk of withProgress(plan, (line) => drawn.push(line))) {
    text += chunk;
    now += pace;
  }
  expect({ text, drawn }).toEqual({ text: 'abcd', drawn: expected });
});
