import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { IMPERA, temporaryFolder } from '../cli/command';

/*
 * What release 0.1.0 gives. Scripts and saved files rely on it, so a failure here is mended in the
 * product, and never by recording the fixtures again.
 */

const FIXTURES = fileURLToPath(new URL('../fixtures/released/', import.meta.url));
const fixture = (name: string) => readFileSync(join(FIXTURES, name), 'utf8');

interface Recording {
  args: string[];
  /** The fixture that is piped in. */
  stdin?: string;
  status: number;
  /** Split at each line feed, so that CRLF and a byte-order mark survive git. */
  stdout: string[];
  /** A documented note. Without this or `complaint`, standard error is empty. */
  stderr?: string;
  /** The documented part of a one-line complaint, whose other words may change. */
  complaint?: string;
}

/** Runs among the fixtures, because results name their files. */
function impera(args: string[], input = '') {
  const options = { cwd: FIXTURES, input, encoding: 'utf8', timeout: 100_000 } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [IMPERA, ...args], options);
  return { status, stdout, stderr };
}

function eachRecording(file: string, check: (recording: Recording) => void) {
  const groups: Record<string, Recording[]> = JSON.parse(fixture(`commands/${file}.json`));
  for (const [title, recordings] of Object.entries(groups)) {
    describe(title, () => {
      for (const recording of recordings) {
        test(`impera ${recording.args.join(' ')}`, () => check(recording));
      }
    });
  }
}

for (const file of ['count', 'moves', 'at', 'listing', 'check', 'export', 'saved-traces']) {
  eachRecording(file, ({ args, stdin, status, stdout, stderr = '', complaint }) => {
    const result = impera(args, stdin && fixture(stdin));
    const isSavedTrace = stdout[1] === '"version":1,';
    expect({
      ...result,
      stdout: isSavedTrace ? asVersion1(result.stdout) : result.stdout.split('\n'),
    }).toEqual({
      status,
      stdout: isSavedTrace ? JSON.parse(stdout.join('')) : stdout,
      stderr: complaint === undefined ? stderr : expect.stringMatching(/^impera: .+\n$/),
    });
    expect(result.stderr).toContain(complaint ?? '');
  });
}

/** Later releases may add fields to the result and to its frames, but no pegs or arguments. */
function releasedFields(line: string) {
  const { step, move, towers, stack } = JSON.parse(line);
  return {
    step,
    move,
    towers,
    stack: stack.map((frame) => [frame.function, Object.entries(frame.args)]),
  };
}

eachRecording('at-json', ({ args, status, stdout: [line] }) => {
  const result = impera(args);
  expect(result).toEqual({ status, stdout: expect.stringMatching(/^.+\n$/), stderr: '' });
  expect(releasedFields(result.stdout)).toEqual(releasedFields(line));
});

/** Undoes the upgrade: a description was a string, and `[]` in place of a value was null. */
function asVersion1(text: string) {
  const { format, source, ending, totals, steps, heads, records } = JSON.parse(text);
  const old = (value) => (Array.isArray(value) ? null : (value.text ?? value));
  const pairs = (list) => list && list.map(([name, value]) => [name, old(value)]);
  return {
    ...{ format, version: 1, source, ending, totals, records },
    steps: steps.map((step) => [...step.slice(0, 3), pairs(step[3]), pairs(step[4])]),
    heads: heads.map(([name, args, end, result]) => [name, pairs(args), end, old(result)]),
  };
}

describe('a saved trace loses nothing when it is written again, in today’s version', () => {
  test.each(['what-if', 'python', 'throws', 'corrected', 'pasted'])('%s', (name) => {
    const file = `traces/${name}.impera.json`;
    const { stdout, ...result } = impera(['export', file, '--format', 'trace']);
    expect(result).toEqual({ status: 0, stderr: '' });
    // Not as bytes: the app and the command put a setup's keys in different orders.
    expect(asVersion1(stdout)).toEqual(JSON.parse(fixture(file)));
  });
});

describe('trace', () => {
  function trace(...args: string[]) {
    const file = join(temporaryFolder(), 'run.impera.json');
    return { ...impera(['trace', ...args, '-o', file]), file };
  }
  /** Every step with its line, call, arguments, changes, output and result. */
  const stepsIn = (file: string) => impera(['export', file, '--format', 'jsonl']).stdout;
  const recorded = JSON.parse(fixture('commands/trace.json'));

  test('a Python program reads its input, prints, and is saved', () => {
    const { file, ...result } = trace('programs/subsets.py', '--input', 'xy');
    expect(result).toEqual(recorded.python);
    expect(stepsIn(file)).toBe(stepsIn('traces/python.impera.json'));
  });

  test('a JavaScript program that throws is saved, and the message names the line', () => {
    const { file, ...result } = trace('programs/throws.js');
    expect(result).toEqual(recorded.throws);
    expect(stepsIn(file)).toBe(stepsIn('traces/throws.impera.json'));
  });

  test('a program with a syntax error gets status 2 and no file', () => {
    const { file, status, stdout } = trace('programs/broken.js');
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(() => readFileSync(file)).toThrow('ENOENT');
  });
});

describe('pictures and pages may be redrawn, but take the released options', () => {
  const HTML = /^<!doctype html>.*<\/html>\s*$/is;
  const KINDS = { svg: /^(<\?xml[^>]*>\s*)?<svg\b.*<\/svg>\s*$/s, slides: HTML, html: HTML };
  const recordings: { format: keyof typeof KINDS; args: string[]; pages?: number }[] = JSON.parse(
    fixture('commands/drawings.json'),
  );

  for (const { format, args, pages } of recordings) {
    test(`impera export ${args.join(' ')} --format ${format}`, () => {
      // Through a file, since the player is larger than the buffer of a child's output.
      const file = join(temporaryFolder(), 'drawing');
      const result = impera(['export', ...args, '--format', format, '-o', file]);
      expect(result).toEqual({ status: 0, stdout: '', stderr: '' });
      const text = readFileSync(file, 'utf8');
      expect(KINDS[format].test(text), `It begins ${text.slice(0, 80)}`).toBe(true);
      if (format === 'slides') expect(text.match(/<section\b/g)?.length).toBe(pages);
    });
  }
});

describe('a file’s ending chooses its format', () => {
  function written(ending: string, ...options: string[]) {
    const file = join(temporaryFolder(), `run.${ending}`);
    const result = impera(['export', '1', ...options, '-o', file]);
    expect(result).toEqual({ status: 0, stdout: '', stderr: '' });
    return readFileSync(file, 'utf8');
  }

  test.each([
    ['impera.json', 'trace'],
    ['json', 'json'],
    ['jsonl', 'jsonl'],
    ['csv', 'csv'],
    ['txt', 'text'],
    ['perfetto.json', 'perfetto'],
    ['dot', 'dot'],
    ['mmd', 'mermaid'],
    ['tex', 'latex'],
    ['svg', 'svg'],
    ['slides.html', 'slides'],
    ['html', 'html'],
  ])('.%s is %s', (ending, format) => {
    expect(written(ending)).toBe(written('out', '--format', format));
  });
});
