import { MAX_PROGRAM_DEPTH } from '../../trace/limits';
import type { ProblemWording } from '../catalogue';
import { exporting } from './exporting';
import { number, quote } from './grammar';

const DAMAGES = {
  syntax: 'it is not valid JSON',
  shape: 'a field is missing or has a wrong value',
  reference: 'a call refers to something that is not in the file',
  value: 'a value or a write does not fit its objects',
  cycle: 'a call contains itself or a later call',
  depth: `its calls are nested more than ${number(MAX_PROGRAM_DEPTH)} deep`,
  body: 'a call does not begin or end as a call must',
  shared: 'a program’s call is used twice',
  unused: 'a call is not part of the run',
  step: 'a step does not fit the program’s source',
  bulk: 'it holds more steps, output or values than Impera ever records',
  totals: 'its totals do not match its steps',
  setup: 'its disks, pegs and variant do not go together',
  solver: 'its steps are not those of its disks, pegs and variant',
};

/** What can go wrong in exporting a run, or in opening a file. */
export const fileProblems = {
  'call-not-entered': ({ step, entered }) =>
    `Step ${number(step)} enters no call. The call around it is entered at step ${number(entered)}: use --call ${entered}.`,
  'levels-unreadable': ({ text }) =>
    `${text === '' ? 'The number of levels is empty' : `${quote(text)} is not a number of levels`}. Use a whole number from 1 up.`,
  'nothing-to-ask': ({ sentence }) => sentence,
  'view-needs-moves': () =>
    'This program’s output is not a list of Hanoi moves, so it has no towers and no move table. Choose another view or format.',
  'view-needs-data': () =>
    'This run has no data to draw: no recursion in it works on a list, grid, table or linked nodes, and no turtle draws. Choose another view.',
  'view-needs-recursion': () =>
    'The cost view needs a program in which a function calls itself. Choose another view.',
  'whole-run-only': ({ format }) =>
    `The ${format} format always holds the whole run. Leave out --call and --levels, or export a part as json.`,
  'export-too-large': ({ format, count, limit, unit, levels }, place) => {
    const name = unit === 'points' ? 'points of paper' : unit;
    const excess = `would take ${number(count)} ${name}, and the limit is ${number(limit)}`;
    if (place === 'app') {
      const fix = levels ? `Enter ${levels} in ${quote(exporting.levels)}, or step` : 'Step';
      return `This export ${excess}. ${fix} into a smaller call and choose it in ${quote(exporting.covers)}.`;
    }
    const fix = levels ? `Use --levels ${levels}, or export` : 'Export';
    return `As ${format} this ${excess}. ${fix} a smaller call with --call.`;
  },
  'file-unreadable': ({ name }) =>
    `${quote(name)} cannot be read. Check that it is a file, and that you may open it.`,
  'file-too-large': ({ bytes, limit }) =>
    `The file takes ${number(Math.ceil(bytes / 1e6))} MB, and Impera opens at most ${number(limit / 1e6)} MB. Use a shorter run.`,
  'trace-empty': () => 'The file is empty. Save it again.',
  'trace-truncated': () => 'The file is cut short. Copy, download or save it again.',
  'trace-foreign': (_, place) =>
    `The file is not a saved trace. Open a .impera.json file, which the ${place === 'app' ? quote(exporting.formats.trace[0]) : 'trace'} format writes.`,
  'trace-newer': ({ version, known }) =>
    `The trace was saved by a newer Impera, in version ${version} of the format; this one reads version ${known}. Update Impera.`,
  'trace-damaged': ({ cause, place }) =>
    `The saved trace is damaged: ${DAMAGES[cause]}${place && ` (${place})`}. Save it again from the original run.`,
} satisfies Partial<ProblemWording>;
