import { MediaQuery } from 'svelte/reactivity';
import type { Theme } from '../../drawing/palette';
import { firstFunctionIn, PROGRAM_LANGUAGES } from '../../engines/languages';
import { FORMATS, optionsOf } from '../../formats';
import { FRAME } from '../../formats/deck/film';
import { defaultStride } from '../../formats/format';
import type { ExportOption, Job, SeparatorName } from '../../formats/format';
import type { Lesson } from '../../subjects/lesson/model';
import { PICTURES, type PictureName } from '../../subjects/pictures';
import { viewsOnScreen } from '../../subjects/pictures/screen';
import type { Run } from '../../subjects/run';
import { viewLink } from '../../subjects/view-link';
import { viewsOf, type Shown, type View, type ViewState } from '../../subjects/view-state';
import { findName, keysOf } from '../../trace/names';
import { problemOf } from '../../trace/refusal';
import { explain } from '../../wording';
import type { AppState } from '../state/app.svelte';
import { stopsIn } from '../state/lesson/authoring';
import { settings } from '../state/settings.svelte';
import { fileName } from './file-name';
import { isText, outcomeOf, type Asked, type Offered, type Outcome } from './outcome';

/** A game has no calls and no steps. The player has the puzzle in it. */
const GAME_FORMATS: readonly Offered[] = ['svg', 'html'];
const LESSON_FORMATS: readonly Offered[] = ['slides', 'pptx', 'gif', 'html'];
/** An animation is watched from afar, and begins with these alone. */
const ANIMATED_VIEWS: readonly View[] = ['tree', 'towers', 'data'];

function themeOnScreen(): Theme {
  const { theme } = settings.choices;
  if (theme !== 'system') return theme;
  return new MediaQuery('prefers-color-scheme: dark').current ? 'dark' : 'light';
}

/** What the dialog asks for, and what that would give. */
export class ExportRequest {
  format = $state<Offered>('svg');
  view: PictureName;
  per: Job['per'];
  theme = $state(themeOnScreen());
  /** `lesson`, `range`, the step that entered the call to export, or empty for the whole run. */
  covers = $state('');
  from = $state('');
  to = $state('');
  levels = $state('');
  blank = $state(false);
  /** Excel splits at the region's list separator, which in Romania is the semicolon. */
  separator = $state<SeparatorName>(settings.words.language === 'ro' ? 'semicolon' : 'comma');
  /** Of a deck and of an animation. */
  views: Record<'pptx' | 'gif', View[]>;
  speed = $state(1);
  width = $state(FRAME.width);
  /** It is larger than the rest of the app, and so is fetched only for its own format. */
  player = $state.raw<string>();
  /** The screen with its data pinned, if it draws none but could. */
  readonly drawable: ViewState;
  readonly formats: readonly Offered[];
  readonly pictures: readonly PictureName[];
  /** The one that is played, or else the one in progress. */
  readonly #lesson: Lesson | undefined;

  readonly needsPlayer = $derived(isText(this.format) && FORMATS[this.format].needsPlayer);
  /** The lesson that the format could give. Every player has ours. */
  readonly lesson = $derived.by(() => {
    const isOurs = this.app.mode === 'lesson' && this.app.lesson.player?.isOurs;
    return LESSON_FORMATS.includes(this.format) && !(isOurs && this.needsPlayer)
      ? this.#lesson
      : undefined;
  });
  readonly takesCall = $derived.by(
    () =>
      !this.needsPlayer &&
      !this.isGame &&
      (!isText(this.format) || optionsOf(this.format, this.view).includes('levels')),
  );
  /** What `covers` comes to in this format. */
  readonly covered = $derived.by(() => {
    if (this.lesson && this.isGame && !this.needsPlayer) return 'lesson';
    const isOffered = { lesson: !!this.lesson, range: this.format === 'gif' }[this.covers];
    return (isOffered ?? this.takesCall) ? this.covers : '';
  });

  /** The player opens as the screen is, so it has nothing to ask. */
  readonly options: readonly ExportOption[] = $derived.by(() => {
    if (this.needsPlayer) return [];
    if (this.covered === 'lesson') return ['theme'];
    return isText(this.format)
      ? optionsOf(this.format, this.view)
      : ['call', 'levels', 'per', 'theme'];
  });

  readonly #asked: Asked = $derived.by(() => {
    const {
      app,
      format,
      view,
      per,
      blank,
      theme,
      separator,
      player,
      covered,
      options,
      speed,
      width,
    } = this;
    const part = {
      call: /^\d/.test(covered) ? covered : undefined,
      levels: this.levels.trim() || undefined,
    };
    return {
      run: this.needsPlayer && app.game ? app.debug.session.run : this.shown.run,
      text: {
        view,
        per,
        blank: blank && options.includes('blank'),
        theme,
        separator,
        ...(options.includes('levels') && part),
      },
      context: {
        ...settings.reader,
        onScreen: isText(format) ? this.shown.view : this.drawable,
        player,
        opensAt: this.#opensAt,
      },
      lesson: covered === 'lesson' ? this.lesson : undefined,
      views: isText(format) ? [] : [...this.views[format]],
      range:
        covered === 'range'
          ? { from: this.from.trim() || undefined, to: this.to.trim() || undefined }
          : {},
      speed,
      width,
    };
  });

  readonly answer: { outcome?: Outcome; refusal?: string } = $derived.by(() => {
    if (this.needsPlayer && this.player === undefined) return {};
    try {
      return { outcome: outcomeOf(this.format, this.#asked) };
    } catch (error) {
      return { refusal: explain(problemOf(error), settings.words) };
    }
  });

  constructor(
    private readonly app: AppState,
    readonly shown: Shown,
  ) {
    const { run, view } = shown;
    const { player } = app.lesson;
    const lesson = app.mode === 'lesson' ? player?.lesson : player?.kept?.lesson;
    this.#lesson = lesson?.stops.length ? lesson : undefined;
    if (lesson && (app.mode === 'lesson' || stopsIn(lesson, run).length > 0))
      this.covers = 'lesson';
    const ofGame = [...GAME_FORMATS, ...(this.#lesson ? LESSON_FORMATS : [])];
    this.formats = app.game ? ofGame : [...keysOf(FORMATS), 'pptx', 'gif'];
    this.pictures = keysOf(PICTURES).filter((name) => viewsOf(run, view).includes(name));
    const inSight = viewsOnScreen(shown);
    this.view = $state(
      this.pictures.find((name) => inSight.includes(name)) ?? this.pictures[0] ?? 'tree',
    );
    this.drawable = { ...view, pinned: view.pinned ?? run.subject.drawable?.() };
    // With no recursion, the tree has nothing to show.
    const lively =
      defaultStride(run) === 'step'
        ? viewsOf(run, this.drawable).filter((name) => name === 'code' || name === 'data')
        : undefined;
    const animated = lively ?? inSight.filter((name) => ANIMATED_VIEWS.includes(name));
    this.views = $state({ pptx: inSight, gif: animated.length > 0 ? animated : inSight });
    this.per = $state(defaultStride(run));
  }

  get isGame(): boolean {
    return this.app.game !== undefined;
  }

  /** A player of one run has no lesson of the user's to open in. */
  get #opensAt(): Asked['context']['opensAt'] {
    const { mode, lesson, sharedLink } = this.app;
    if (mode !== 'lesson' || !lesson.player?.shownKept) return sharedLink;
    return {
      ...viewLink(this.shown.view),
      predict: undefined,
      answers: undefined,
      ...settings.link,
    };
  }

  fileName(extension = isText(this.format) ? FORMATS[this.format].extension : this.format): string {
    return `${fileName(this.format, this.#asked, this.#programName(this.#asked.run))}.${extension}`;
  }

  /** As My programs lists it, where an example that was never edited has no place. */
  #programName({ subject: { program } }: Run): string | undefined {
    const language = findName(program?.language ?? '', PROGRAM_LANGUAGES);
    if (!program || !language) return undefined;
    const kept = this.app.code.draft.programs.all.find(({ code }) => code === program.code);
    return kept?.name || firstFunctionIn(language, program.code);
  }
}
