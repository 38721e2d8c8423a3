import type { Link } from '../../../subjects/link';
import type { Edition } from '../edition';
import { Games } from '../games.svelte';
import type { Mode } from '../mode';
import { storedKeys } from '../storage';
import type { Player } from './player.svelte';

/** Each lesson has a key to itself, as each program has. */
export const LESSON_PREFIX = 'impera.lesson.';
/** As a link's `lesson`: the one that was opened last, or else ours. */
export const LATEST = 'latest';

/** The Lesson tab. All that plays a lesson is fetched on first use, as the first screen needs none. */
export class LessonTab implements Mode {
  readonly games = new Games();
  #player = $state.raw<Player>();
  #loading: Promise<Player> | undefined;

  readonly session = $derived(this.#player?.session);
  readonly game = $derived(this.#player?.game);
  readonly link: Link = $derived(this.#player?.link ?? { lesson: LATEST });

  constructor(private readonly edition: Edition) {}

  get player(): Player | undefined {
    return this.#player;
  }

  /** Whether this browser has lessons of its user's. */
  get hasKept(): boolean {
    return this.edition.authoring !== undefined && storedKeys(LESSON_PREFIX).length > 0;
  }

  load(): Promise<Player> {
    return (this.#loading ??= import('./player.svelte').then(
      async ({ Player }) => {
        const player = new Player(this.games, this.edition.carriedLesson?.lesson);
        if (this.hasKept) await player.openLatest();
        return (this.#player = player);
      },
      (error: unknown) => {
        this.#loading = undefined;
        throw error;
      },
    ));
  }

  async read(link: Link): Promise<() => void> {
    if (link.lesson === LATEST && !this.#player) return () => undefined;
    return (await this.load()).read(link);
  }
}
