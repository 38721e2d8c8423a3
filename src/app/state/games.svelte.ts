import { gameLink, keyOfTask, readGame } from '../../subjects/game';
import { writeLink, type Link } from '../../subjects/link';
import { runFor, setupLink, setupOf } from '../../subjects/solver/setup';
import type { Run } from '../../subjects/run';
import type { Debug } from './debug.svelte';
import type { Mode } from './mode';

type Game = ReturnType<typeof readGame>;

/** A game for each task that was played, so that a look at another task wipes none. */
export class Games {
  /** The moves of each, as a link holds them. */
  memory = $state.raw<Readonly<Record<string, Link>>>({});

  /** The game on the disks and pegs of a run of the solver. */
  on(run: Run): Game | undefined {
    const task = setupOf(run);
    return task && readGame(task, this.memory[keyOfTask(task)] ?? {});
  }

  keep(game: Game): void {
    this.memory = { ...this.memory, [keyOfTask(game.task)]: gameLink(game) };
  }

  /** Checks a link's moves, and gives back the change that makes them the run's game. */
  read(run: Run, link: Link): () => void {
    const task = setupOf(run);
    const game = task && readGame(task, link);
    return () => game && this.keep(game);
  }
}

/** The puzzle is played with the debugger's disks and pegs. */
export class PuzzleMode implements Mode {
  readonly games = new Games();
  readonly game = $derived.by(() => this.games.on(this.debug.session.run));
  readonly link = $derived.by(() => ({
    ...this.debug.setupLink,
    ...(this.game && gameLink(this.game)),
  }));

  constructor(private readonly debug: Debug) {}

  read(link: Link): () => void {
    const run = runFor(link);
    const play = this.games.read(run, link);
    return () => {
      const isOther = writeLink(setupLink(run)) !== writeLink(this.debug.setupLink);
      if (isOther) this.debug.session.load(run);
      play();
    };
  }
}
