export const sheet = {
  name: 'Name:',
  input: 'Input:',
  afterOthers: 'The call is made after the program’s earlier calls.',
  globals: 'Global variables when the call begins:',
  /** Without a call, it is of the whole program. */
  draw: (call = 'the program') => `Draw the tree of calls for ${call}.`,
  drawLevels: (levels: number, call = 'the program') =>
    `Draw only the top ${levels} levels of the tree of calls for ${call}.`,
  withResults: 'Give each call its arguments and its result, if it has one.',
  withArguments: 'Give each call its arguments.',
  withoutHelpers: 'Leave out the calls that have no part in the recursion.',
  roughWork: 'Rough work',
  abridged: (levels: number) =>
    `The tree is abridged to its top ${levels} levels. A number of calls under a node counts that call and all below it, of any function.`,
  repeated: (sign: string) => `${sign} marks a call that was already made.`,
  printed:
    'Text in quotes is printed: on the left before the sub-calls, below between them, on the right after them.',
  noTree: 'The tree is not asked for, since this page cannot show more than its first level.',
  refusals: {
    unfinished:
      'There is nothing to ask, since the call never returns and has no output to ask for.',
    noCalls: 'There is nothing to ask, since this run has no calls.',
    noRecursion: 'There is nothing to ask, since no function calls itself here.',
  },
};
