import { MediaQuery } from 'svelte/reactivity';
import type { Theme } from '../../drawing/palette';
import { FORMATS, optionsOf, planExport, type FormatName } from '../../formats';
import { defaultStride, type ExportText, type Job, type Plan } from '../../formats/format';
import { PICTURES, type PictureName } from '../../subjects/pictures';
import type { Shown } from '../../subjects/view-state';
import { keysOf } from '../../trace/names';
import { problemOf } from '../../trace/refusal';
import { explain } from '../../wording';
import type { AppState } from '../state/app.svelte';
import { settings } from '../state/settings.svelte';

/** A game has no calls and no steps. The player has the puzzle in it. */
const GAME_FORMATS: readonly FormatName[] = ['svg', 'html'];

function themeOnScreen(): Theme {
  const { theme } = settings.choices;
  if (theme !== 'system') return theme;
  return new MediaQuery('prefers-color-scheme: dark').current ? 'dark' : 'light';
}

/** What the dialog asks for, and what that would give. */
export class ExportRequest {
  format = $state<FormatName>('svg');
  view: PictureName;
  per: Job['per'];
  theme = $state(themeOnScreen());
  /** The step that entered the call to export; empty for the whole run. */
  call = $state('');
  levels = $state('');
  blank = $state(false);
  /** It is larger than the rest of the app, and so is fetched only for its own format. */
  player = $state.raw<string>();
  readonly formats: readonly FormatName[];
  readonly pictures: readonly PictureName[];

  /** The player opens as the screen is, so it has nothing to ask. */
  readonly options = $derived.by(() =>
    FORMATS[this.format].needsPlayer ? [] : optionsOf(this.format, this.view),
  );

  readonly outcome: { plan?: Plan; refusal?: string } = $derived.by(() => {
    const { app, format, view, per, blank, theme, player } = this;
    const { needsPlayer } = FORMATS[format];
    if (needsPlayer && player === undefined) return {};
    const part = { call: this.call || undefined, levels: this.levels.trim() || undefined };
    const text: ExportText = {
      view,
      per,
      blank,
      theme,
      ...(this.options.includes('levels') && part),
    };
    const run = needsPlayer && app.game ? app.debug.session.run : this.shown.run;
    const context = {
      ...settings.reader,
      onScreen: this.shown.view,
      player,
      opensAt: app.sharedLink,
    };
    try {
      return { plan: planExport(run, format, text, context) };
    } catch (error) {
      return { refusal: explain(problemOf(error), settings.words) };
    }
  });

  constructor(
    private readonly app: AppState,
    readonly shown: Shown,
  ) {
    const { run, view } = shown;
    this.formats = app.game ? GAME_FORMATS : keysOf(FORMATS);
    this.pictures = keysOf(PICTURES).filter((name) => run.subject.views.includes(name));
    const inSight = this.pictures.find((name) =>
      view.maximised ? name === view.maximised : view.views.includes(name),
    );
    this.view = $state(inSight ?? this.pictures[0] ?? 'tree');
    this.per = $state(defaultStride(run));
  }

  fileName(extension = FORMATS[this.format].extension): string {
    const { run, view } = this.shown;
    const picture = this.options.includes('view') ? `-${this.view}-${view.step}` : '';
    return `${run.subject.name}${picture}.${extension}`;
  }
}
