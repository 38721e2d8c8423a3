import { MAX_MEMORY_MB, MAX_OUTPUT, MAX_SECONDS, MAX_STEPS } from '../../trace/limits';
import type { Ending } from '../../trace/model';
import { faults } from './faults';
import { counted, number } from './grammar';

const KEPT = 'The trace up to there is kept.';

export const yours = {
  program: 'Program',
  list: 'Printed moves',
  language: 'Language',
  examples: 'Examples',
  exampleNames: {
    hanoi: 'Towers of Hanoi',
    factorial: 'Factorial',
    fibonacci: 'Fibonacci',
    'fibonacci-memo': 'Fibonacci, memoised',
    'binary-search': 'Binary search',
    'merge-sort': 'Merge sort',
    'fast-power': 'Fast power',
    permutations: 'Permutations',
    quicksort: 'Quicksort',
    maximum: 'Maximum by halves',
    'flood-fill': 'Flood fill',
    queens: 'N queens',
    'search-tree': 'Search-tree insertion',
    'reverse-list': 'List reversal',
    koch: 'Koch curve',
    references: 'Reference parameters',
  },
  editor: 'Your program',
  editorKeys: 'Ctrl + Enter runs. Escape, then Tab, leaves the editor.',
  editorLeaving: 'Escape, then Tab, leaves the editor.',
  listEditor: 'What your program printed',
  listHint:
    'Paste what a Hanoi program printed, in any language and wording, or drop its file on the page.',
  input: 'Standard input',
  run: 'Run',
  check: 'Check',
  stop: 'Stop',
  edit: 'Edit',
  editThis: 'Edit this program',
  backToTrace: 'Back to the trace',
  mine: {
    title: 'My programs',
    hint: 'Every program that you edit or open is kept here, in this browser only.',
    untitled: 'Untitled',
    lines: (lines: number) => counted(lines, 'line'),
    fresh: 'New program',
    name: 'Name',
    rename: (name: string) => `Rename ${name}`,
    download: (name: string) => `Download ${name}`,
    delete: (name: string) => `Delete ${name}`,
    deleted: (name: string) => `${name} is deleted.`,
    undo: 'Undo',
  },
  runNotKept: 'The browser could not keep your last run. Run or open it again to go on.',
  otherRun: 'The saved step and breakpoints do not fit this run, so it is shown from the start.',
  notStored:
    'The browser did not store this program. Copy it elsewhere, or make room in My programs.',
  fromLink: 'This program came with a link. Nothing runs until you press Run.',
  loading: (language: string) => `Starting ${language}…`,
  downloading: (language: string, received: number, total: number) =>
    `Downloading ${language}: ${received} of ${total} MB`,
  running: (steps: number) => `Running: ${counted(steps, 'step')}`,
  foreign: (language: string) => `This looks like ${language}, which Impera cannot run.`,
  ifHanoi: 'If it solves the Towers of Hanoi, run it yourself, and Impera can check its moves.',
  rewrite:
    'To step through its recursion, rewrite that function in Python, JavaScript, C, C++ or Java. One of the examples may be a start.',
  looksLike: (language: string) => `This looks like ${language}.`,
  choose: (language: string) => `Switch to ${language}`,
  command: {
    title: 'Run it on your computer',
    how: (language: string) =>
      `${language} runs on your computer, not in this page. Download the file, and run this in its folder:`,
    copy: 'Copy the command',
    needs:
      'It needs the impera command and a JDK 17 or later. The program runs with your own rights.',
  },
  looksLikeProgram: 'This looks like a program, not what it printed.',
  looksLikeList: 'This looks like what a program printed, not the program.',
  moveTo: (box: string) => `Move it to “${box}”`,
  checkPrinted: 'Check what it printed',
  matchIt: (language: string) => `Match it in “what if”, in ${language}`,
  switchTo: (language: string) => `Run it as ${language}`,
  lookalikes: { quotes: 'curly quotes', dashes: 'long dashes', spaces: 'non-breaking spaces' },
  pasted: (lookalikes: string) =>
    `The code has ${lookalikes}, as text pasted from a web page often does.`,
  repair: 'Repair',
  goThere: 'Go there',
  repeated: 'repeated',
  call: {
    label: 'Call',
    optional: 'optional',
    hint: 'It runs after the program, as its last line.',
    inPlaceOfMain: 'It runs in place of main.',
    fill: (call: string) => `Fill in ${call}`,
    replace: (names: readonly string[]) =>
      `Put ${names.length > 1 ? 'values' : 'a value'} in place of ${names.join(', ')}.`,
    failed: (detail: string) => `The mistake is in the call. ${detail}`,
    notReached: 'The program exited before the call, so the call did not run.',
    ranNothing: 'The call ran none of the program’s own functions.',
  },
  standardError: 'standard error',
  noCalls: 'Nothing was called: the program ran none of its own functions.',
  onlyEntry: (name: string) => `Only ${name} ran: it called none of the program’s own functions.`,
  noInput: 'The program reads input, but its standard input is empty.',
  exception: (line: number, detail: string) =>
    `The program ended with an exception at line ${line}. ${detail}`,
  fault: (line: number, what: string) => `The program stopped at line ${line}. ${what}`,
  faults,
  depths: {
    reached: (depth: number) => `The recursion reached depth ${number(depth)} and was cut. ${KEPT}`,
    python: (depth: number) =>
      `The recursion reached depth ${number(depth)} and was cut at Python’s recursion limit, which is 1,000 until sys.setrecursionlimit changes it. ${KEPT}`,
    deepest: (depth: number) =>
      `The recursion reached depth ${number(depth)}, the most that Impera follows, and was cut. ${KEPT}`,
    outOfStack: (depth: number) =>
      `The run was cut at depth ${number(depth)}, where the browser (or Node) ran out of stack. That is not the language’s limit. ${KEPT}`,
  },
  endings: {
    finished: () => 'The whole run is recorded. Step through it.',
    'step-limit': () =>
      `The program was cut after ${number(MAX_STEPS)} steps; it may loop without end. ${KEPT}`,
    'output-limit': () =>
      `The program printed more than ${number(MAX_OUTPUT)} characters and was cut. ${KEPT}`,
    'time-limit': () => `The program was cut after ${MAX_SECONDS} seconds. ${KEPT}`,
    'memory-limit': () =>
      `The program needed more than ${MAX_MEMORY_MB} MB of memory and was cut. ${KEPT}`,
    'size-limit': () =>
      `The trace grew as large as Impera can save and open again, so the program was cut. ${KEPT}`,
    stopped: () => `You stopped the program. ${KEPT}`,
    crashed: (detail: string) => `The engine failed while running the program. ${KEPT} ${detail}`,
  } satisfies Record<
    Exclude<Ending['reason'], 'exception' | 'depth-limit'>,
    (detail: string) => string
  >,
  reading: {
    title: 'How the text was read',
    summary: (disks: number, from: string, to: string, ignored: number) =>
      `Read as ${counted(disks, 'disk')} from ${from} to ${to}, with ${counted(ignored, 'line')} ignored.`,
    correct: 'See or correct',
    shape: 'A move reads as',
    ignored: 'Ignored lines',
    automatic: 'as read',
    template: 'Wording of a move',
    templateHint: 'For example: disk {disk} from {from} to {to}',
    noVerdict: 'No verdict yet. Diagnosis says what is missing.',
    choices: 'Possible readings',
    example: (line: string, from: string, to: string) =>
      `“${line}” is a move from ${from} to ${to}.`,
    moves: (moves: number) => counted(moves, 'move'),
    apply: 'Read again',
    reconstructed:
      'The list is correct. The code, stack and tree are reconstructed: they are those of a solver that prints it.',
    reconstructedTag: 'reconstructed',
  },
};
