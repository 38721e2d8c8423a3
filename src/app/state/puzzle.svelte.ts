import { hintFor, placeDisks, type Hint } from '../../hanoi/puzzle';
import { brokenRule, towersFrom } from '../../hanoi/rules';
import type { BrokenRule, Move, Peg, Task, Towers } from '../../hanoi/rules';

/** One game: the moves made, those undone, and the disk in hand. */
export class Puzzle {
  #made = $state.raw<readonly Move[]>([]);
  #undone = $state.raw<readonly Move[]>([]);
  /** The peg whose top disk is lifted. */
  #lifted = $state<Peg>();
  #refused = $state.raw<BrokenRule>();
  #hinting = $state(false);

  readonly #pegOfDisk = $derived.by(() => placeDisks(this.task, this.#made));
  readonly #best = $derived.by(() => hintFor(this.#pegOfDisk, this.task.to));
  readonly towers: Towers = $derived(towersFrom(this.#pegOfDisk));
  readonly solved: boolean = $derived(this.#best === undefined);
  readonly hint: Hint | undefined = $derived(this.#hinting ? this.#best : undefined);

  constructor(readonly task: Task) {}

  get made(): readonly Move[] {
    return this.#made;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  get lifted(): Peg | undefined {
    return this.#lifted;
  }

  /** The rule that the last attempt broke. */
  get refused(): BrokenRule | undefined {
    return this.#refused;
  }

  /** Lifts a peg's top disk, or puts down the one that is lifted. */
  choose(peg: Peg): void {
    const from = this.#lifted;
    this.#lifted = undefined;
    this.#refused = undefined;
    if (from === undefined && this.towers[peg].length > 0) this.#lifted = peg;
    else if (from === undefined) this.#refused = { rule: 'empty-peg', from: peg };
    else if (from !== peg) this.move(from, peg);
  }

  /** Makes a move if it is legal, and tells whether it was. */
  move(from: Peg, to: Peg): boolean {
    const disk = this.towers[from].at(-1);
    this.#refused = brokenRule(this.towers, { from, to });
    if (this.#refused || disk === undefined) return false;
    this.#become([...this.#made, { disk, from, to }], []);
    return true;
  }

  undo(): void {
    this.#become(this.#made.slice(0, -1), [...this.#made.slice(-1), ...this.#undone]);
  }

  redo(): void {
    this.#become([...this.#made, ...this.#undone.slice(0, 1)], this.#undone.slice(1));
  }

  /** Undoes everything, so that even this can be taken back. */
  restart(): void {
    this.#become([], [...this.#made, ...this.#undone]);
  }

  showHint(): void {
    this.#refused = undefined;
    this.#hinting = true;
  }

  #become(made: readonly Move[], undone: readonly Move[]): void {
    this.#made = made;
    this.#undone = undone;
    this.#lifted = undefined;
    this.#refused = undefined;
    this.#hinting = false;
  }
}
