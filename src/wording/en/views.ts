import { asPowerOfTwo, type Count } from '../numbers';
import { counted, number } from './grammar';
import { cost, data } from './pictures';

/** Predict may keep one back. */
const total = (count?: bigint): string => (count === undefined ? '?' : number(count));

export const views = {
  names: {
    code: 'Code',
    stack: 'Call stack',
    tree: 'Recursion tree',
    towers: 'Towers',
    output: 'Output',
    diagnosis: 'Diagnosis',
    counting: 'Counting',
    data: 'Data',
    cost: 'Cost',
  },
  tabs: {
    code: 'Code',
    stack: 'Stack',
    tree: 'Tree',
    towers: 'Towers',
    output: 'Output',
    diagnosis: 'Diagnosis',
    counting: 'Count',
    data: 'Data',
    cost: 'Cost',
  },
  divider: {
    label: (views: string) => `Size of ${views}`,
    hint: 'Drag to resize. A double click or Enter puts it back.',
  },
  states: {
    running: 'running',
    waiting: 'waiting',
    finished: 'finished',
    future: 'still to come',
  },
  code: {
    language: 'Language of the code',
    pseudocode: 'Pseudocode',
    program: 'Program text',
    wholeProgram: 'Show the whole program',
    copy: 'Copy the program',
    resumes: (frames: number) =>
      frames === 1 ? 'resumes here' : `${number(frames)} frames resume here`,
  },
  stack: {
    depth: (frames: number) => counted(frames, 'frame'),
    parts: { first: 'first call', move: 'move', second: 'second call', base: 'base case' },
    globals: 'Globals',
    shared: (tag: string) => `Everything marked ${tag} is one and the same object.`,
    isOf: (name: string, call: string) => `is ${name} in ${call}`,
    isGlobal: (name: string) => `is the global ${name}`,
    unset: '? = no value yet',
    unused: (items: number, rest?: string) =>
      `… and ${counted(items, 'more item')}${rest ? `, each ${rest}` : ''}`,
    runningAt: (line: number) => `running line ${line}`,
    resumesAt: (line: number) => `resumes at line ${line}`,
    more: (frames: number) => counted(frames, 'more frame'),
  },
  tree: {
    litPath: 'lit path = call stack',
    size: (calls: bigint) => {
      const power = asPowerOfTwo(calls);
      return power ? `${power} calls` : counted(calls, 'call');
    },
    moreCalls: (calls: Count) => counted(calls, 'more call'),
    helpers: 'Show the calls that do not recurse',
    printedBefore: (text: string) => `printed ${text} before its calls`,
    printedAfter: (text: string) => `printed ${text} after its calls`,
    whole: 'Show the whole run',
    overview: (calls: string, depth: number) =>
      `The whole run: ${calls}, ${number(depth)} deep. A click goes to a call.`,
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    fit: 'Fit the tree',
    follow: 'Follow the running call',
    remembered: 'remembered',
    resumed: 'generator resumed',
    yielded: 'yielded',
  },
  data,
  cost,
  towers: {
    peg: (name: string, disks: readonly number[]) => `Peg ${name}: ${disks.join(', ') || 'empty'}`,
  },
  output: {
    hidden: 'Earlier output is hidden until the end.',
    total: (moves: bigint) => `${counted(moves, 'move')} in all`,
    totalLines: (lines: number) => `${counted(lines, 'line')} in all`,
    lines: 'Lines printed so far',
    none: 'Nothing printed yet',
  },
  stepOf: (step: bigint, steps?: bigint) => `step ${number(step)} of ${total(steps)}`,
  moveOf: (move: bigint, moves?: bigint) => `move ${number(move)} of ${total(moves)}`,
};
