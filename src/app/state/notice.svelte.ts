import { problemOf } from '../../trace/refusal';
import { explain, type Catalogue } from '../../wording';
import { settings } from './settings.svelte';

type Message = (words: Catalogue) => string;

/** Long enough to read a sentence. An error stays until it is closed or mended. */
const NEWS_MS = 5000;

/** The one message shown above the views. */
class Notice {
  #current = $state.raw<{ message: Message; isError: boolean }>();
  #timer: ReturnType<typeof setTimeout> | undefined;

  readonly text = $derived(this.#current?.message(settings.words));
  readonly isError = $derived(this.#current?.isError ?? false);

  tell(message: Message): void {
    this.clear();
    this.#current = { message, isError: false };
    this.#timer = setTimeout(() => this.clear(), NEWS_MS);
  }

  warn(message: Message): void {
    this.clear();
    this.#current = { message, isError: true };
  }

  /** Shows why the user's input was refused. */
  refuse(error: unknown): void {
    const problem = problemOf(error);
    this.warn((words) => explain(problem, words));
  }

  /** Shows why a link was refused. */
  refuseLink(error: unknown): void {
    const problem = problemOf(error);
    this.warn((words) => words.controls.badLink(explain(problem, words)));
  }

  readonly notFetched = (): void => this.warn((words) => words.controls.notFetched);

  clear(): void {
    clearTimeout(this.#timer);
    this.#current = undefined;
  }
}

export const notice = new Notice();
