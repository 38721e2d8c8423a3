import { MediaQuery } from 'svelte/reactivity';
import type { Theme } from '../../drawing/palette';
import { firstFunctionIn, PROGRAM_LANGUAGES } from '../../engines/languages';
import { FORMATS, optionsOf, planExport, type FormatName } from '../../formats';
import { defaultStride } from '../../formats/format';
import type { ExportContext, ExportText, Job, Plan, SeparatorName } from '../../formats/format';
import { readJob } from '../../formats/job';
import { PICTURES, type PictureName } from '../../subjects/pictures';
import type { Run } from '../../subjects/run';
import { viewsOf, type Shown } from '../../subjects/view-state';
import { findName, keysOf } from '../../trace/names';
import { problemOf } from '../../trace/refusal';
import { explain } from '../../wording';
import type { AppState } from '../state/app.svelte';
import { settings } from '../state/settings.svelte';
import { exportName } from './file-name';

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
  /** Excel splits at the region's list separator, which in Romania is the semicolon. */
  separator = $state<SeparatorName>(settings.words.language === 'ro' ? 'semicolon' : 'comma');
  /** It is larger than the rest of the app, and so is fetched only for its own format. */
  player = $state.raw<string>();
  readonly formats: readonly FormatName[];
  readonly pictures: readonly PictureName[];

  /** The player opens as the screen is, so it has nothing to ask. */
  readonly options = $derived.by(() =>
    FORMATS[this.format].needsPlayer ? [] : optionsOf(this.format, this.view),
  );

  readonly #asked: { run: Run; text: ExportText; context: ExportContext } = $derived.by(() => {
    const { app, format, view, per, blank, theme, separator, player } = this;
    const part = { call: this.call || undefined, levels: this.levels.trim() || undefined };
    return {
      run: FORMATS[format].needsPlayer && app.game ? app.debug.session.run : this.shown.run,
      text: { view, per, blank, theme, separator, ...(this.options.includes('levels') && part) },
      context: { ...settings.reader, onScreen: this.shown.view, player, opensAt: app.sharedLink },
    };
  });

  readonly outcome: { plan?: Plan; refusal?: string } = $derived.by(() => {
    if (FORMATS[this.format].needsPlayer && this.player === undefined) return {};
    const { run, text, context } = this.#asked;
    try {
      return { plan: planExport(run, this.format, text, context) };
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
    this.pictures = keysOf(PICTURES).filter((name) => viewsOf(run, view).includes(name));
    const inSight = this.pictures.find((name) =>
      view.maximised ? name === view.maximised : view.views.includes(name),
    );
    this.view = $state(inSight ?? this.pictures[0] ?? 'tree');
    this.per = $state(defaultStride(run));
  }

  fileName(extension = FORMATS[this.format].extension): string {
    const { run, text, context } = this.#asked;
    const name = exportName(this.format, readJob(run, text, context), this.#programName(run));
    return `${name}.${extension}`;
  }

  /** As My programs lists it, where an example that was never edited has no place. */
  #programName({ subject: { program } }: Run): string | undefined {
    const language = findName(program?.language ?? '', PROGRAM_LANGUAGES);
    if (!program || !language) return undefined;
    const kept = this.app.code.draft.programs.all.find(({ code }) => code === program.code);
    return kept?.name || firstFunctionIn(language, program.code);
  }
}
