import { problemOf, type Problem } from '../../trace/refusal';
import { explain } from '../../wording';
import { settings } from './settings.svelte';

/** Keeps why a form's last action was refused, to show beside the form. */
export class Attempt {
  #problem = $state.raw<Problem>();

  readonly message = $derived(this.#problem && explain(this.#problem, settings.words));

  run(action: () => void): void {
    try {
      action();
      this.#problem = undefined;
    } catch (error) {
      this.#problem = problemOf(error);
    }
  }
}
