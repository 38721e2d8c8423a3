import { counted, number } from './grammar';

export const diagnosis = {
  kinds: {
    detour: 'First detour',
    'wrong-disk': 'First wrong disk',
    illegal: 'First illegal move',
    runaway: 'Runaway recursion',
  },
  standings: { faulty: 'goes wrong here', asked: 'asked about', cleared: 'cleared' },
  isWrong: 'The result is wrong',
  verdicts: {
    optimal: (moves: bigint) => `The shortest solution, in ${counted(moves, 'move')}.`,
    solved: (moves: bigint, fewest: bigint) =>
      `Solved in ${counted(moves, 'move')}, where ${number(fewest)} would do.`,
    unfinished: (moves: bigint) =>
      `After ${counted(moves, 'move')} the tower is not on its target.`,
  },
  detour: (move: bigint, route: string, disk: number, expected: string) =>
    `Move ${number(move)} goes ${route}; the shortest solution moves disk ${disk} ${expected}.`,
  pastTheEnd: (move: bigint, route: string) =>
    `Move ${number(move)} goes ${route}, after the puzzle is solved.`,
  wrongDisk: {
    'silent-base': (move: bigint, named: number, taken: number) =>
      `Move ${number(move)} names disk ${named}, but disk ${taken} is still on top: the call for n = 1 returned without moving it. So disk ${taken} moves instead.`,
    buried: (move: bigint, named: number, taken: number) =>
      `Move ${number(move)} names disk ${named}, but disk ${taken} is still on top: no earlier move cleared it away. So disk ${taken} moves instead.`,
    elsewhere: (move: bigint, named: number, taken: number) =>
      `Move ${number(move)} names disk ${named}, but takes disk ${taken}: disk ${named} is not on that peg.`,
  },
  illegal: (move: bigint, route: string, rule: string) =>
    `Move ${number(move)} (${route}) is illegal. ${rule}`,
  rules: {
    noSuchPeg: 'It names a peg that does not exist.',
    emptyPeg: (peg: string) => `Peg ${peg} has no disk to take.`,
    samePeg: (peg: string) => `A disk must leave peg ${peg} for another one.`,
    largerOnSmaller: (disk: number, below: number) =>
      `Disk ${disk} may not lie on the smaller disk ${below}.`,
  },
  runaway: (name: string, values: string) =>
    `${name} never meets a base case that returns: it goes ${values}.`,
  unjudged: (move: bigint, illegal: number) =>
    `Move ${number(move)} is printed, but the towers stopped at the illegal move ${number(illegal)}.`,
  stopped: (move: bigint) => `stopped at illegal move ${number(move)}`,
  atLine: (call: string, line: number) => `${call}, line ${line}`,
  smallest: (disks: number) => `The smallest n that fails is ${disks}`,
  whatIf: {
    title: 'What if…',
    base: 'Base case',
    bases: { one: 'n = 1 moves', zero: 'n = 0 returns', silent: 'n = 1 returns', none: 'none' },
    first: 'First call',
    second: 'Second call',
    place: 'The move stands',
    places: { before: 'before the calls', between: 'between the calls', after: 'after the calls' },
    custom: 'Your own “what if”',
  },
};
