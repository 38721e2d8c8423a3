import { hintFor, placeDisks, type Game, type Hint } from '../../hanoi/puzzle';
import { brokenRule, towersFrom } from '../../hanoi/rules';
import type { BrokenRule, Move, Peg, Towers } from '../../hanoi/rules';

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
    else if (from === to) this.hand = { hinting };
    else {
      this.hand = { hinting, refused: brokenRule(this.towers, { from, to }) };
      if (!this.hand.refused) this.#become([...this.game.made, { disk, from, to }], []);
    }
  }

  undo(): void {
    const { made, undone } = this.game;
    this.#become(made.slice(0, -1), [...made.slice(-1), ...undone]);
  }

  redo(): void {
    const { made, undone } = this.game;
    this.#become([...made, ...undone.slice(0, 1)], undone.slice(1));
  }

  /** Undoes everything, so that even this can be taken back. */
  restart(): void {
    this.#become([], [...this.game.made, ...this.game.undone]);
  }

  showHint(): void {
    this.hand = { lifted: this.hand.lifted, hinting: true };
  }

  #become(made: readonly Move[], undone: readonly Move[]): void {
    this.onchange({ task: this.game.task, made, undone });
  }
}
