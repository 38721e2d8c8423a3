import { expect, test } from 'vitest';
import { ignoredOptions } from '../../src/cli/ignored-options';
import { FORMATS, planExport } from '../../src/formats';
import { readTemplate } from '../../src/hanoi/template';
import { keysOf } from '../../src/trace/names';
import { CATALOGUES, readerOf } from '../support/catalogues';
import { mixedProgram } from '../formats/samples';
import { runOf } from '../support/runs';

const OPTIONS = {
  view: 'stack',
  step: '5',
  move: '2',
  per: 'step',
  blank: true,
  template: '{to}',
  lang: 'ro',
  theme: 'dark',
  separator: ';',
};

function exported(run, format, options) {
  const context = { ...readerOf(CATALOGUES[options.lang ?? 'en']), player: '</body>' };
  if (options.template) context.moveWording = readTemplate(options.template);
  return [...planExport(run, format, options, context).chunks()].join('');
}

test.each(keysOf(FORMATS))(
  '%s is said to ignore just the options that change nothing',
  (format) => {
    const run = runOf(3);
    // A cut tree has words in it, which a language can change.
    const part = format === 'trace' ? {} : { levels: '2' };
    for (const [key, value] of Object.entries(OPTIONS)) {
      const same = exported(run, format, { ...part, [key]: value }) === exported(run, format, part);
      expect(ignoredOptions(run, format, { [key]: value }), key).toHaveLength(same ? 1 : 0);
    }
  },
);

test('a template does not reword what a program printed', () => {
  expect(ignoredOptions(mixedProgram(), 'text', { template: '{to}' })).toEqual([
    '--template is ignored for a program, whose output is exported as it was printed.',
  ]);
});
