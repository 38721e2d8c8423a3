import { counted, number } from './grammar';

export const data = {
  variable: 'Variable to draw',
  automatic: 'Automatic',
  form: 'Form of the picture',
  forms: {
    cells: 'Cells',
    bars: 'Bars',
    ladder: 'Ladder',
    grid: 'Grid',
    linked: 'Linked',
    graph: 'Graph',
    boxes: 'Boxes',
  },
  key: { read: 'read', written: 'written', returned: 'call returned' },
  ahead: 'as the recursion will get it',
  outermost: 'of the outermost call',
  parameterOf: (name: string) => `a parameter of ${name}`,
  noValue: (name: string) => `${name} has no value at this step`,
  unusedItems: (items: number, from: number, rest?: string) =>
    `${counted(items, 'item')}, ${rest ? `all ${rest}` : 'unused'} from index ${from}`,
  unusedCells: (rows: number, columns: number, rest?: string) =>
    `the used part of ${rows} × ${columns}${rest ? `; the rest is all ${rest}` : ''}`,
  hitCount: (hits: number) => `${counted(hits, 'hit')} so far`,
  firstNodes: (nodes: number) => `Only the first ${number(nodes)} nodes are drawn.`,
  empty: 'empty',
  part: 'The call works on',
  read: 'Read',
  written: 'Written',
  hits: 'Found in the memo',
  removed: 'Taken away',
  nodes: (nodes: number) => counted(nodes, 'node'),
  links: 'Links',
  strokes: (done: number, all: number) =>
    `The turtle has drawn ${number(done)} of ${counted(all, 'line')}`,
  ownStrokes: (lines: number) => `The selected call has drawn ${number(lines)}`,
};

export const cost = {
  level: 'Level',
  calls: 'Calls',
  size: 'Size',
  total: 'Total',
  work: { steps: 'Steps', read: 'Items read', written: 'Items written', both: 'Written + read' },
  observed: (parameter: string | undefined, isSummed: boolean) =>
    `Observed in this run, where n is ${parameter ? `the argument “${parameter}”` : 'the number of items'}. ${isSummed ? 'The sum holds if every input behaves so.' : 'The run does not show how a call’s own work, f(n), grows.'}`,
  distinct: (calls: number, distinct: number) =>
    `${counted(calls, 'call')}, of which ${number(distinct)} distinct by their arguments.`,
  sampled: (stride: number) => `One level in ${number(stride)} is listed; the total counts all.`,
  measures: {
    steps:
      'A call’s steps include those of its helpers. Work inside library functions is not counted.',
    items:
      'Items of lists and strings, by a call and its helpers. Only reads by index are counted.',
  },
};
