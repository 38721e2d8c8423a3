export const VIEWS = [
  'code',
  'stack',
  'tree',
  'towers',
  'output',
  'diagnosis',
  'counting',
] as const;
export type View = (typeof VIEWS)[number];

export const USUAL_VIEWS: readonly View[] = VIEWS.filter((view) => view !== 'counting');

/** Which views are wanted on the screen. A run may have no use for some of them. */
export class Arrangement {
  #views = $state.raw(USUAL_VIEWS);
  #maximised = $state<View>();
  /** Whether the form under the code is open. */
  whatIf = $state(false);
  /** Whether the towers leave out the frame's roles and dimming, for those who have met no frames. */
  plainTowers = $state(false);
  /** The level of the tree that was picked in the counting view. */
  litLevel = $state<number>();

  get views(): readonly View[] {
    return this.#maximised ? [this.#maximised] : this.#views;
  }

  get maximised(): View | undefined {
    return this.#maximised;
  }

  show(views: readonly View[]): void {
    this.#views = VIEWS.filter((view) => views.includes(view));
    this.#maximised = undefined;
  }

  toggle(view: View): void {
    const others = (this.#maximised === view ? this.#views : this.views).filter(
      (shown) => shown !== view,
    );
    this.show(this.views.includes(view) ? others : [...others, view]);
  }

  toggleMaximised(view: View): void {
    this.#maximised = this.#maximised === view ? undefined : view;
  }
}
