import type { Theme } from '../drawing/palette';
import type { Lesson } from '../subjects/lesson/model';
import type { Link } from '../subjects/link';
import type { PictureName } from '../subjects/pictures';
import type { Reader } from '../subjects/reader';
import type { Run } from '../subjects/run';
import type { ViewState } from '../subjects/view-state';
import type { Frame } from '../trace/position';

export const SLIDE_STRIDES = ['move', 'call', 'step'] as const;

/** What may stand between the cells of a table. Each has a name, since shells act on the signs. */
export const SEPARATORS = { comma: ',', semicolon: ';', tab: '\t', pipe: '|' } as const;
export type SeparatorName = keyof typeof SEPARATORS;

export function defaultStride({ subject }: Run): Job['per'] {
  if (subject.moves) return 'move';
  // A program has a cost if it recurses.
  return subject.views.includes('cost') ? 'call' : 'step';
}

/** What is asked for, as it is typed in the dialog or on the command line. */
export interface ExportText {
  /** The step that enters the call to export. By default, the whole run. */
  readonly call?: string;
  /** How many levels of that call's tree to keep; the call itself is level 1. By default, all. */
  readonly levels?: string;
  /** For a picture: which view, and at which step or move. */
  readonly view?: string;
  readonly step?: string;
  readonly move?: string;
  /** For slides: a page for each `move`, each `call` and return, or each `step`. */
  readonly per?: string;
  /** For slides: a worksheet with the stack and the tree to fill in, and then its key. */
  readonly blank?: boolean;
  /** For a picture or slides: `light` or `dark`. */
  readonly theme?: string;
  /** For a table: one of `SEPARATORS`, or its name. */
  readonly separator?: string;
}

/** The last three are the reader's, and reach a format as its words and its listing. */
export type ExportOption = keyof ExportText | 'template' | 'lang' | 'code';

/** What a format needs that is not typed. */
export interface ExportContext extends Reader {
  /** How the app shows the run. A picture is drawn from it. */
  readonly onScreen?: ViewState;
  /** The built offline player, for a format that `needsPlayer`. */
  readonly player?: string;
  /** What the player shows when it opens, if more is known of that than the job says. */
  readonly opensAt?: Link;
}

/** A request that has been read and checked. */
export interface Job extends ExportContext {
  readonly run: Run;
  /** The call to export. Step and move numbers stay those of the whole run. */
  readonly frame: Frame;
  /** `Infinity` for all. The sub-calls of the last level are left out. */
  readonly levels: number;
  readonly picture: PictureName;
  readonly theme: Theme;
  /** Absent unless one was asked for. */
  readonly step?: bigint;
  readonly per: (typeof SLIDE_STRIDES)[number];
  readonly blank: boolean;
  readonly separator: (typeof SEPARATORS)[SeparatorName];
}

export type LessonJob = ExportContext & Pick<Job, 'theme'>;

/** An export whose size is known, and of which nothing is written yet. */
export interface Plan {
  /** In UTF-8. */
  readonly bytes: number;
  /** Whether `bytes` is exact, or a close estimate. */
  readonly exact: boolean;
  /** Whether a tree that was asked for whole is folded to fit. */
  readonly abridged?: boolean;
  readonly pages?: number;
  /** The text, in pieces that each take a few milliseconds at most. */
  chunks(): Iterable<string>;
}

export interface Format {
  /** How its files' names end, without the leading point. */
  readonly extension: string;
  readonly mediaType: string;
  /** Those that change what it writes. The command and the dialog both go by this. */
  readonly options: readonly ExportOption[];
  /** It holds the app itself, which then has the whole run. */
  readonly needsPlayer?: true;
  /** Answers at once at any size, and throws a `Refusal` for what the format cannot hold. */
  plan(job: Job): Plan;
  /** Present if it can give a lesson. */
  readonly forLesson?: {
    readonly options: readonly ExportOption[];
    plan(lesson: Lesson, job: LessonJob): Plan;
  };
}
