export const report = {
  heads: { file: 'File', verdict: 'Result', recursed: 'Recursed', finding: 'Finding' },
  verdicts: { right: 'right', wrong: 'wrong', unknown: 'unknown' },
  yes: 'yes',
  no: 'no',
  nothingFound: 'Nothing was found.',
  noRecursion: 'There was no recursion.',
  notRun: 'Not diagnosed.',
  topLevel: 'the top level',
  place: (frameAndLine: string, step: string) => `in ${frameAndLine}, step ${step}`,
  uncalled: 'The program leaves a function uncalled.',
  tryCall: (call: string) => `Try --call "${call}".`,
  giveInput: 'Give it with --input or through a pipe.',
  callLine: (line: number, call: string) =>
    `Line ${line} is not in the file: it is the call ${call}.`,
  badReference: (file: string, cause: string) => `The reference “${file}” cannot be used. ${cause}`,
  notRepeated:
    'The reference was not run to its end on the call and input of this saved trace. Give them with --call and --input.',
  twoGames:
    'The top level prints moves before the call does, so the rules of Hanoi were not checked.',
  otherMoves: 'Its moves are not those of the reference.',
  onlyMoves:
    'The solver and a list of moves can be compared only with the shortest solution for the same disks and pegs.',
};
