import { Collector } from '../../src/engines/collector';
import { openTrace } from '../../src/subjects/opening';

/** Records what `program` says it does. `steps` is its own account: the call that takes each step. */
function recorded(program) {
  const [events, steps, stack] = [[], [], []];
  function take(event) {
    events.push(event);
    steps.push({ kind: event[0], line: event[1], ...stack.at(-1) });
  }
  const tracer = {
    call(name, args = {}) {
      const text = name === '<main>' ? name : `${name}(${Object.values(args).join(', ')})`;
      stack.push({ text, entered: BigInt(steps.length + 1), depth: stack.length + 1 });
      take(['call', 1, name, args]);
    },
    line: (line, output: string | 0 = 0) => take(['line', line, output, 0, 0]),
    leave(...result) {
      take(['return', 4, 0, 0, 0, ...result]);
      stack.pop();
    },
  };
  tracer.call('<main>');
  tracer.line(5);
  program(tracer);
  tracer.leave();
  const code = 'a\nb\nc\nd\ne';
  const collector = new Collector({ kind: 'program', language: 'python', code, input: '' });
  collector.add(JSON.stringify(events));
  return { run: openTrace(collector.finish({ reason: 'finished' })), steps };
}

/** `total(n)` is `n + total(n - 1)`. Only the deepest call comes to line 3. */
export const deepSum = (depth: number) =>
  recorded(({ call, line, leave }) => {
    for (let n = depth; n > 0; n--) {
      call('total', { n });
      line(n > 1 ? 2 : 3);
    }
    for (let n = 1; n <= depth; n++) leave((n * (n + 1)) / 2);
  });

/** Fills an empty square, which it crosses row by row in one chain of calls. */
export const floodFill = (size: number) =>
  recorded(({ call, line, leave }) => {
    const filled = new Set();
    const tasks = [() => fill(0, 0)];
    function fill(r, c) {
      call('fill', { r, c });
      tasks.push(leave);
      if (r < 0 || c < 0 || r >= size || c >= size || filled.has(r * size + c)) return;
      filled.add(r * size + c);
      line(filled.size === size * size ? 3 : 2);
      tasks.push(
        () => fill(r - 1, c),
        () => fill(r + 1, c),
        () => fill(r, c - 1),
        () => fill(r, c + 1),
      );
    }
    while (tasks.length > 0) tasks.pop()();
  });

/** A loop written as recursion: a helper prints one of Hanoi's moves, and calls itself for the next. */
export const chainOfMoves = (disks: number) =>
  recorded(({ call, line, leave }) => {
    const moves = (n, from, to, via) =>
      n === 0
        ? []
        : [...moves(n - 1, from, via, to), `${from} -> ${to}\n`, ...moves(n - 1, via, to, from)];
    const all = moves(disks, 'A', 'C', 'B');
    for (const [index, move] of all.entries()) {
      call('show', { index });
      line(2, move);
    }
    all.forEach(() => leave());
  });
