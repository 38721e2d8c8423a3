import { counted } from './grammar';

const all = (items: readonly (string | number)[]): string =>
  new Intl.ListFormat('en-GB').format(items.map(String));

export const wrongCall = {
  headings: { found: 'The wrong call', unplaced: 'A wrong call', topLevel: 'Wrong result' },
  nothing: 'nothing',
  madeOf: (
    given: readonly (readonly [call: string, result: string])[],
    call: string,
    result: string,
    line: number,
  ) =>
    `${all(given.map(([callee, gave], at) => `${callee} ${at ? '' : 'gave '}the right ${gave}`))}, but ${call} made ${result} of ${given.length > 1 ? 'them' : 'it'} on line ${line}.`,
  returnsWrong: (call: string, result: string, line: number, hasCalls: boolean) =>
    hasCalls
      ? `Every call that ${call} made is right, but it returned ${result} on line ${line}, which is wrong.`
      : `${call} made no call, and returned ${result} on line ${line}, which is wrong.`,
  doesWrong: (call: string, hasCalls: boolean) =>
    `${call} is wrong, though ${hasCalls ? 'every call that it made is right' : 'it made no call'}. So the mistake is in its own lines.`,
  outside:
    'Every call is right, so the mistake is outside them: in what the program passes to them, or does with their results.',
  unplaced: (call: string | undefined, open: string, others: number) =>
    `${call ?? 'The result'} is wrong. The mistake is in ${call ? 'that call' : 'the top level'} or under it, since it is not known whether ${open}${others > 0 ? ` and ${counted(others, 'other call')} are` : ' is'} right.`,
  ownLines: (lines: readonly number[], hasCalls: boolean) =>
    `It ran ${lines.length > 1 ? 'lines' : 'line'} ${all(lines)}.${hasCalls ? ' Check what it passes to its calls, too.' : ''}`,

  reference: {
    returns: (own: string, expected: string) => `The reference returns ${expected}, not ${own}.`,
    leaves: (name: string, own: string, expected: string) =>
      `The reference leaves ${name} as ${expected}, not ${own}.`,
    prints: (own: string, expected: string, line: number | undefined) =>
      `${line ? `As output line ${line}, the` : 'The'} reference prints ${expected}, not ${own}.`,
    draws: 'The reference draws something else, or leaves the turtle otherwise.',
    stray: 'If no correct program would make this call, the mistake is in a caller.',
    aside: (name: string) =>
      `If nothing depends on what it leaves in ${name}, the mistake is in a caller.`,
    agrees: 'The run agrees with the reference.',
    unfinished: 'The run did not finish, as that of the reference does.',
    unknown: {
      'other-calls':
        'Its calls agree with the reference, but the two programs make different calls and so print different things. Give both the same call.',
      'not-comparable':
        'What the call gives or changes cannot be compared with the reference, as when their objects have different fields. Print it to compare it.',
      'nothing-to-compare':
        'The reference prints nothing, and cannot answer for this program’s calls. Give both the same call.',
    },
    silences: {
      'no-function': (name: string) => `The reference has no function ${name}.`,
      'not-run': (name: string) => `The reference’s ${name} could not be called with these values.`,
      fails: (name: string) => `The reference’s ${name} does not return for these values.`,
      'other-state': (name: string) =>
        `The reference’s ${name} works on input or variables of its own.`,
      'own-state': (name: string) =>
        `This ${name} keeps its work in a global that the reference lacks.`,
      'other-task': (name: string) => `The reference’s ${name} seems to have another task.`,
      'other-fields': (name: string) =>
        `The reference’s ${name} works on objects with other fields.`,
      'not-compared': (name: string) => `What ${name} gives cannot be compared in full.`,
    },
  },

  asking: {
    progress: (question: number, left: number) =>
      `Question ${question} · ${counted(left, 'call')} left`,
    question: 'Is that right, for what it was given?',
    given: 'Given',
    returned: 'Returned',
    before: (name: string) => `${name} before`,
    after: (name: string) => `${name} after`,
    printed: 'Printed',
    drew: 'It used the turtle, as the Data view shows.',
    didNothing: 'It returned nothing, printed nothing, and left what it was given as it was.',
    answers: { right: 'Yes', wrong: 'No', unsure: 'Not sure' },
    said: { right: 'right', wrong: 'wrong', unsure: 'not sure' },
    undo: 'Undo',
    stop: 'Stop searching',
    soFar: 'Answers so far',
    byReference: 'Use a reference…',
    referenceTitle: 'Reference',
    referenceHint: (language: string) =>
      `Paste a correct ${language} program with a function of the same name. It may work in any way, and answers the questions for you.`,
    fromMine: 'From My programs',
    compare: 'Compare',
    consulting: 'The reference is answering…',
    referenceFailed: (cause: string) => `The reference does not run. ${cause}`,
  },
};
