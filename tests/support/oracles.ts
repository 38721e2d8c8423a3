// Independent of src on purpose: plain recursions written out by hand, and a plain simulator.

/** Every step of a named variant, as a naive recursion takes it. */
export function naiveSteps(name: string, disks: number, [from, to, aux] = ['A', 'C', 'B']) {
  const steps = [];
  const stack = [];
  const step = (kind, move?) => steps.push({ kind, stack: [...stack], move });

  function hanoi(n, from, to, aux) {
    if (stack.length === 1000) throw new RangeError('too deep');
    stack.push({ n, from, to, ...(name !== 'two-peg' && { aux }) });
    step('call');
    const move = () => step('move', { disk: n, from, to });
    const call = (...pegs) => {
      if (name === 'two-peg') step('test');
      if (name === 'two-peg' && n === 1) return;
      step('invoke');
      hanoi(n - 1, ...pegs);
    };
    const tested = name !== 'two-peg' && name !== 'no-base';
    if (tested) step('test');
    if (tested && n === (name === 'zero' ? 0 : 1)) {
      if (name !== 'zero' && name !== 'silent-base') move();
    } else {
      if (name === 'move-first') move();
      if (name === 'swapped-first') call(from, to, aux);
      else call(from, aux, to);
      if (name !== 'move-first') move();
      if (name === 'swapped-second') call(aux, from, to);
      else call(aux, to, from);
    }
    step('return');
    stack.pop();
  }

  try {
    hanoi(disks, from, to, aux);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  return steps;
}

/** Three stacks of disks that stop for good at the first illegal move. */
export class Pegs {
  stuck = false;
  stacks: Map<string, number[]>;

  constructor(names: readonly string[], start: string, disks: number) {
    const tower = Array.from({ length: disks }, (_, index) => disks - index);
    this.stacks = new Map(names.map((name) => [name, name === start ? tower : []]));
  }

  /** Gives the disk that was taken, if the move was made. */
  move({ from, to }) {
    const disk = this.stacks.get(from)?.at(-1);
    const onto = this.stacks.get(to);
    if (!disk || !onto || from === to || disk > (onto.at(-1) ?? Infinity)) this.stuck = true;
    if (this.stuck) return undefined;
    onto.push(this.stacks.get(from).pop());
    return disk;
  }

  get towers() {
    return [...this.stacks.values()].map((stack) => [...stack]);
  }
}

/** Move k of the shortest solution from peg 0 to peg 2, from k's binary digits. */
export function closedFormMove(disks: number, k: bigint) {
  const peg = (value: bigint) => (disks % 2 ? [0, 1, 2] : [0, 2, 1])[Number(value % 3n)];
  const disk = (k & -k).toString(2).length;
  return { disk, from: peg(k & (k - 1n)), to: peg((k | (k - 1n)) + 1n) };
}

/** The towers after k moves: disk d has moved round the pegs ⌊(k + 2^(d−1)) / 2^d⌋ times. */
export function closedFormTowers(disks: number, k: bigint) {
  const towers = [[], [], []];
  for (let disk = disks; disk >= 1; disk--) {
    const moves = (k + (1n << BigInt(disk - 1))) >> BigInt(disk);
    towers[Number((moves * ((disks - disk) % 2 ? 1n : 2n)) % 3n)].push(disk);
  }
  return towers;
}

/** Judges moves between pegs A, B and C, from A to C, as `impera check --json` reports them. */
export function judgeNaively(disks: number, moves: { disk?: number; from: string; to: string }[]) {
  const pegs = new Pegs(['A', 'B', 'C'], 'A', disks);
  const first = { firstDetour: null, firstWrongDisk: null, firstIllegal: null };
  for (const [index, move] of moves.entries()) {
    const best = index + 1 < 2 ** disks ? closedFormMove(disks, BigInt(index + 1)) : undefined;
    if (!best || move.from !== 'ABC'[best.from] || move.to !== 'ABC'[best.to])
      first.firstDetour ??= index + 1;
    const taken = pegs.move(move);
    if (!taken) return { ...first, verdict: 'illegal', firstIllegal: index + 1 };
    if ((move.disk ?? taken) !== taken) first.firstWrongDisk ??= index + 1;
  }
  if (pegs.towers[2].length < disks) return { ...first, verdict: 'unfinished' };
  return { ...first, verdict: moves.length === 2 ** disks - 1 ? 'optimal' : 'solved' };
}
