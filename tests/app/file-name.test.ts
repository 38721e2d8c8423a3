import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exportName } from '../../src/app/export/file-name';
import { FORMATS, optionsOf, planExport } from '../../src/formats';
import { readJob } from '../../src/formats/job';
import { openMoveList } from '../../src/subjects/opening';
import { moveWordingOf } from '../../src/subjects/reader';
import { USUAL_VIEW } from '../../src/subjects/view-state';
import { keysOf } from '../../src/trace/names';
import { hanoiProgram, HOSTILE_PEGS, hostileRun, mixedProgram } from '../formats/samples';
import { CATALOGUES, readerOf } from '../support/catalogues';
import { runOf } from '../support/runs';

const USUAL = { run: runOf(3), text: {}, screen: {}, reader: {}, link: {}, lang: 'en' };

/** The arguments that the dialog would plan an export with. */
function requestOf(format, { run, text, screen, reader, link, lang }) {
  const onScreen = { ...USUAL_VIEW, step: 9n, ...screen };
  const context = { ...readerOf(CATALOGUES[lang]), ...reader, onScreen, opensAt: link };
  const asked = Object.entries(text).filter(([key]) => optionsOf(format).includes(key));
  const offered = FORMATS[format].needsPlayer ? {} : Object.fromEntries(asked);
  return [run, offered, { ...context, player: '</body>' }] as const;
}

const nameOf = (format, change, programName?) =>
  exportName(format, readJob(...requestOf(format, { ...USUAL, ...change })), programName);

test('a name says what is not usual', () => {
  const run = runOf(4, { variant: 'zero', pegs: '1,2,3' });
  expect([
    nameOf('trace', {}),
    nameOf('svg', { run, text: { view: 'towers', theme: 'dark' } }),
    nameOf('slides', { text: { call: '4', levels: '2', blank: true }, lang: 'ko' }),
    nameOf('csv', { run: runOf(3, { to: 'B' }), text: { separator: ';' }, lang: 'ro' }),
    nameOf('html', { link: { n: '3', mode: 'puzzle' } }),
  ]).toEqual([
    'hanoi-3',
    'hanoi-4-zero-pegs-1-2-3-towers-step-9-dark',
    'hanoi-3-call-4-levels-2-worksheet-ko',
    'hanoi-3-from-A-to-B-semicolon',
    'hanoi-3-puzzle',
  ]);
  expect(nameOf('json', { run: mixedProgram() }, 'Lab 2: ecou')).toMatch(/^Lab-2-ecou-\w{5}$/);
});

const CHANGES = [
  {},
  ...[
    runOf(4),
    ...['zero', 'two-peg', 'swapped-first'].map((variant) => runOf(3, { variant })),
    ...['a/b,c,d', 'a?b,c,d', 'a,b-c,d', 'x,y,z'].map((pegs) => runOf(3, { pegs })),
    ...['before', 'after'].map((place) =>
      runOf(3, { base: 'zero', first: 'to,from,aux', second: 'to,from,aux', place }),
    ),
    runOf(3, { order: 'from,aux,to' }),
    runOf(3, { from: 'B' }),
    hanoiProgram(2),
    hanoiProgram(3),
    ...['B', 'C'].map((last) =>
      openMoveList(`${'A -> B\nB -> A\n'.repeat(4)}A -> ${last}`, {
        disks: '1',
        from: 'A',
        to: 'C',
      }),
    ),
  ].map((run) => ({ run })),
  ...[{ view: 'towers' }, { view: 'stack' }, { call: '4' }, { levels: '2' }].map((text) => ({
    text,
  })),
  ...[{ per: 'step' }, { blank: true }, { theme: 'dark' }, { separator: ';' }].map((text) => ({
    text,
  })),
  ...[{ step: 10n }, { levels: 1 }, { frame: 1 }].map((screen) => ({ screen })),
  { text: { view: 'towers' }, screen: { plainTowers: true } },
  { text: { view: 'stack' }, reader: { listing: 'java' } },
  { reader: { labelFuture: true } },
  { reader: { moveWording: moveWordingOf('{from}{to}', CATALOGUES.en) } },
  ...[{ step: '5' }, { predict: '1' }, { predict: '2' }].map((link) => ({ link })),
  { lang: 'ro' },
];

test.each(keysOf(FORMATS))('as %s, exports that differ have names that differ', (format) => {
  const contents = new Map<string, string>();
  for (const change of CHANGES) {
    const [run, text, context] = requestOf(format, { ...USUAL, ...change });
    // A list of moves has no calls to ask about.
    if (format === 'exercise' && run.subject.list) continue;
    const content = [...planExport(run, format, text, context).chunks()].join('');
    const name = nameOf(format, change).toLowerCase();
    expect(content === (contents.get(name) ?? content), name).toBe(true);
    contents.set(name, content);
  }
});

test('a name is safe on Windows, whatever a peg or a program is called', () => {
  const program = mixedProgram();
  function expectSafe(name) {
    expect(name).not.toMatch(/[<>:"/\\|?*\p{Cc}\s.]|^-|^(con|prn|aux|nul|com\d|lpt\d)$/iu);
    expect(Buffer.byteLength(`${name}.perfetto.json`)).toBeLessThan(255);
  }
  for (const pegs of HOSTILE_PEGS) expectSafe(nameOf('json', { run: hostileRun(pegs) }));
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (name) =>
      expectSafe(nameOf('json', { run: program }, name)),
    ),
    { examples: [['aux'], ['..'], ['탑'.repeat(300)]] },
  );
});
