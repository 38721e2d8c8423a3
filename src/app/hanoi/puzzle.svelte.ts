import { hintFor, placeDisks, type Game, type Hint } from '../../hanoi/puzzle';
import { brokenRule, towersFrom } from '../../hanoi/rules';
import type { BrokenRule, Move, Peg, Towers } from '../../hanoi/rules';
import { keyOfTask } from '../../subjects/game';

/** What the player is in the middle of. */
interface Hand {
  /** The peg whose top disk is lifted. */
  readonly lifted?: Peg;
  /** The rule that the last attempt broke. */
  readonly refused?: BrokenRule;
  readonly hinting?: boolean;
}

/** Plays a game that another owns. */
export class Puzzle {
  readonly game: Game = $derived.by(() => this.gameNow());
  /** It empties whenever the game changes. */
  hand: Hand = $derived(this.game && {});

  /** The games that Start again has ended, the latest last. */
  #ended = $state.raw<readonly Game[]>([]);

  readonly #lastEnded = $derived(
    this.#ended.findLast(({ task }) => keyOfTask(task) === keyOfTask(this.game.task)),
  );
  readonly canUndo: boolean = $derived(this.game.made.length > 0 || this.#lastEnded !== undefined);
  readonly #pegOfDisk = $derived(placeDisks(this.game.task, this.game.made));
  readonly #best = $derived(hintFor(this.#pegOfDisk, this.game.task.to));
  readonly towers: Towers = $derived(towersFrom(this.#pegOfDisk));
  readonly solved: boolean = $derived(this.#best === undefined);
  readonly hint: Hint | undefined = $derived(this.hand.hinting ? this.#best : undefined);

  constructor(
    private readonly gameNow: () => Game,
    private readonly onchange: (game: Game) => void,
  ) {}

  /** Lifts a peg's top disk, or puts down the one that is lifted. */
  choose(to: Peg): void {
    const { lifted: from, hinting } = this.hand;
    const disk = this.towers[from ?? to].at(-1);
    if (disk === undefined) this.hand = { hinting, refused: { rule: 'empty-peg', from: to } };
    else if (from === undefined) this.hand = { hinting, lifted: to };
    else if (from === to) this.putBack();
    else {
      this.hand = { hinting, refused: brokenRule(this.towers, { from, to }) };
      if (!this.hand.refused) this.#become([...this.game.made, { disk, from, to }], []);
    }
  }

  putBack(): void {
    this.hand = { hinting: this.hand.hinting };
  }

  /** Takes back a move or, before the first, Start again. */
  undo(): void {
    const { made, undone } = this.game;
    const ended = made.length === 0 && this.#lastEnded;
    if (!ended) return this.#become(made.slice(0, -1), [...made.slice(-1), ...undone]);
    this.#ended = this.#ended.filter((game) => game !== ended);
    this.#become(ended.made, ended.undone);
  }

  redo(): void {
    const { made, undone } = this.game;
    this.#become([...made, ...undone.slice(0, 1)], undone.slice(1));
  }

  /** Redo then makes the moves again one by one, and Undo all at once. */
  restart(): void {
    if (this.game.made.length > 0) this.#ended = [...this.#ended, this.game];
    this.#become([], [...this.game.made, ...this.game.undone]);
  }

  showHint(): void {
    this.hand = { lifted: this.hand.lifted, hinting: true };
  }

  #become(made: readonly Move[], undone: readonly Move[]): void {
    this.onchange({ task: this.game.task, made, undone });
  }
}
