import type { Game } from '../hanoi/puzzle';
import { replay } from '../hanoi/replay';
import { brokenRule, PEGS, startingTowers, type Move, type Task } from '../hanoi/rules';
import { Refusal } from '../trace/refusal';
import type { Catalogue } from '../wording';
import type { Link } from './link';
import { listRun, listTrace } from './list';
import type { Subject } from './run';
import { USUAL_VIEW, type Shown } from './view-state';

/** Equal for tasks that differ only in the pegs' names. */
export const keyOfTask = ({ disks, from, to }: Task): string => String([disks, from, to]);

/** Each move is two digits: the places of its pegs, from 1 to 3. */
export function gameLink({ made, undone }: Game): Link {
  const [played, takenBack] = [made, undone].map(
    (moves) => moves.map(({ from, to }) => `${from + 1}${to + 1}`).join('') || undefined,
  );
  return { played, undone: takenBack };
}

export function readGame(task: Task, link: Link): Game {
  const [left = [], middle = [], right = []] = startingTowers(task).map((tower) => [...tower]);
  const towers = [left, middle, right] as const;
  const read = (key: 'played' | 'undone', text = link[key] ?? ''): Move[] =>
    (text.match(/..?/gs) ?? []).map((digits) => {
      const [from, to] = [...digits].map((digit) => PEGS[Number(digit) - 1]);
      if (from === undefined || to === undefined || brokenRule(towers, { from, to })) {
        throw new Refusal({ code: 'link-value', key, text });
      }
      const disk = towers[from].pop() as number;
      towers[to].push(disk);
      return { disk, from, to };
    });
  return { task, made: read('played'), undone: read('undone') };
}

/** In a game, the only peg with a role is the target. */
export function rolesIn({ to }: Task, words: Catalogue): (string | undefined)[] {
  return PEGS.map((peg) => (peg === to ? words.puzzle.target : undefined));
}

/** A game is a list of moves, shown at its end. */
export function gameShown({ task, made }: Game): Shown {
  const lines = made.map(({ from, to }) => `${task.pegs[from]} → ${task.pegs[to]}\n`);
  const trace = listTrace(
    { kind: 'list', text: lines.join('') },
    lines.map((output, index) => ({ site: index + 1, output })),
  );
  const { subject } = listRun(trace, { task, moves: made, replayed: replay(task, made) });
  const reach: Subject['reach'] = (_, words) => ({
    disks: task.disks,
    roles: rolesIn(task, words),
  });
  return {
    run: { trace, subject: { ...subject, name: `puzzle-${task.disks}`, reach } },
    view: { ...USUAL_VIEW, step: trace.root.totals.steps },
  };
}
