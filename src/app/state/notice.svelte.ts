import { untrack } from 'svelte';
import { problemOf } from '../../trace/refusal';
import { explain, type Catalogue } from '../../wording';
import { settings } from './settings.svelte';

type Message = (words: Catalogue) => string;

/** Whether a notice is still true. It may read reactive state. */
type Holds = () => boolean;

/** Long enough to read a sentence. Other notices stay until they are closed or stop being true. */
const NEWS_MS = 5000;

/** The one message that the page has for its user. */
class Notice {
  #current = $state.raw<{ message: Message; isError: boolean; holds?: Holds }>();

  readonly text = $derived(
    this.#current?.holds?.() === false ? undefined : this.#current?.message(settings.words),
  );
  readonly isError = $derived(this.#current?.isError ?? false);

  tell(message: Message, holds?: Holds): void {
    this.#current = { message, isError: false, holds };
  }

  warn(message: Message, holds?: Holds): void {
    this.#current = { message, isError: true, holds };
  }

  /** Shows why the user's input was refused. */
  refuse(error: unknown, holds?: Holds): void {
    const problem = problemOf(error);
    this.warn((words) => explain(problem, words), holds);
  }

  /** Shows why a link was refused. */
  refuseLink(error: unknown): void {
    const problem = problemOf(error);
    // The link may be whole, and of another browser.
    if (problem.code === 'lesson-missing') return this.refuse(error);
    this.warn((words) => words.controls.badLink(explain(problem, words)));
  }

  readonly notFetched = (): void => this.warn((words) => words.controls.notFetched);

  /** Ends a notice for good once it is untrue, or the page has turned to something else. */
  watch(topic: () => unknown): void {
    $effect(() => {
      if (!this.#current) return;
      const raisedAbout = untrack(topic);
      $effect(() => {
        if (this.text === undefined || topic() !== raisedAbout) this.clear();
      });
    });
  }

  /** For an effect, in a place where its going moves nothing: ends news once it has been read. */
  fade(): (() => void) | undefined {
    if (this.#current?.holds) return undefined;
    const timer = setTimeout(() => this.clear(), NEWS_MS);
    return () => clearTimeout(timer);
  }

  clear(): void {
    this.#current = undefined;
  }
}

export const notice = new Notice();
