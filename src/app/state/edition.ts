import type { Component } from 'svelte';
import type { Lesson } from '../../subjects/lesson/model';
import type { Link } from '../../subjects/link';
import type { Run } from '../../subjects/run';
import type { AppState } from './app.svelte';

/** A part of the app that is fetched when first used. */
export type OnDemand<Props extends Record<string, unknown>> = () => Promise<{
  default: Component<Props>;
}>;

export type ModeProps = { app: AppState };
export type PopupProps = { app: AppState; onclose: () => void };

/** What differs between the site and the offline player, which has no exporters and no engines. */
export interface Edition {
  /** The run that the player was exported with, and where it opens. */
  readonly carried?: { readonly run: Run; readonly link: Link };
  readonly carriedLesson?: { readonly lesson: Lesson; readonly link: Link };
  /** The dialogs for writing lessons. */
  readonly authoring?: OnDemand<PopupProps>;
  readonly exportDialog?: OnDemand<PopupProps>;
  readonly myPrograms?: OnDemand<PopupProps>;
  readonly referenceDialog?: OnDemand<PopupProps>;
  readonly yourCode?: OnDemand<ModeProps>;
}
