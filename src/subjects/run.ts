import type { Verdict } from '../analysis/wrong-call/search';
import type { Labeller } from '../drawing/labels';
import type { CodeLanguage, Listing } from '../hanoi/listings/listing';
import type { MoveIndex } from '../hanoi/moves';
import type { Corrections, Reading } from '../hanoi/reading';
import type { SolverSource } from '../hanoi/solver';
import type { MoveWording } from '../hanoi/template';
import type { Call, Site, Trace } from '../trace/model';
import type { LiveFrame, Position } from '../trace/position';
import type { ProgramSource } from '../trace/program';
import type { Problem } from '../trace/refusal';
import type { Catalogue } from '../wording';
import type { Finding } from '../wording/explain-finding';
import type { Question, TypedExam } from './quiz';
import type { Search } from './search';
import type { View } from './view-state';

/** What some program printed, of which each move is one step. */
export interface ListSource {
  readonly kind: 'list';
  readonly text: string;
  readonly corrections?: Corrections;
}

export type Source = SolverSource | (ProgramSource & Pick<ListSource, 'corrections'>) | ListSource;

/** A trace and what it means. Views and exporters read one of these. */
export interface Run {
  readonly trace: Trace<Source>;
  readonly subject: Subject;
}

/** The code that a run is shown in. Lines count from 1. */
export interface Sheet extends Partial<Pick<Listing, 'functionLines' | 'parameterEnds'>> {
  readonly text: string;
  /** Absent for text that is not code. */
  readonly language?: string;
  lineOf(site: Site): number;
}

/** A run's output as lines, which count from 1. */
export interface Lines {
  total(words: Catalogue): string;
  countBy(position: Position): bigint;
  /** As far as it is printed. Most lines are whole at once, and need not ask for the position. */
  textOf(line: bigint, position: () => Position, wording: MoveWording): string;
  stepOf(line: bigint): bigint;
  /** Whether it went to standard error. */
  isError?(line: bigint): boolean;
}

/** What a call is for. */
export interface Purpose {
  readonly sentence?: string;
  /** The parts of its work, of which it is now in one at most. */
  readonly parts: readonly { readonly name: string; readonly current: boolean }[];
}

/** What a trace means. Views and exporters ask this, and never which kind of run they have. */
export interface Subject extends Labeller {
  /** For the names of files. */
  readonly name: string;
  /** Those that have something to show. */
  readonly views: readonly View[];
  /** In a run with no picture of its own: a variable that would make one, once it is pinned. */
  drawable?(): string | undefined;
  readonly output: Lines;
  readonly findings: readonly Finding[];
  /** Whether equal calls share a record, so that what is worked out for one is worth keeping. */
  readonly sharesRecords: boolean;
  /** The places that can hold a breakpoint, in order. */
  sites(): readonly Site[];
  /** `listing` is the language that the reader prefers, where there is a choice. */
  sheet(listing: CodeLanguage): Sheet;
  /** A call with all of its arguments. */
  title(call: Call): string;
  /** The most frames on a stack that holds no helper. */
  deepestBranch?(): number;
  /** Where a waiting frame goes on when its sub-call returns. */
  resumeSite(frame: LiveFrame): Site;
  /** With `asBlock`, the step is the last of a call that is taken as a whole. */
  narrate(position: Position, words: Catalogue, asBlock: boolean): string;

  /** One sentence on the run as a whole. */
  summary?(words: Catalogue): string;
  purpose?(call: Call, site: Site, words: Catalogue): Purpose;
  /** The arguments of the call that a frame is about to make, as in `to ← aux` and `B`. */
  bindings?(frame: LiveFrame): readonly { readonly binding: string; readonly value: string }[];
  hasRepeats?(): boolean;
  /** Whether a call is of a function that calls itself. Absent if every call is. */
  recurses?(call: Call): boolean;
  /** The parameters that are known beyond this run: their names in listings, and all their values. */
  readonly parameters?: Readonly<
    Record<string, { aliases: readonly string[]; values: readonly string[] }>
  >;
  /** The same seed always gives the same ones. A run with nothing to ask about has no list. */
  questions?(seed: number): readonly Question[] | undefined;
  /** The last one whose answer shows by a step, for a stop of a lesson. */
  questionBy?(step: bigint): Question | undefined;
  /** What Predict asks before those. */
  exam?(): TypedExam;
  /** Present if a result of the run could be wrong, and its call be searched for. */
  search?(verdicts: readonly Verdict[]): Search;
  /** The program that ran, if the user can edit it. */
  readonly program?: ProgramSource & Pick<ListSource, 'corrections'>;

  /** Present if the output is Hanoi's moves. */
  readonly moves?: MoveIndex;
  /** How many of the smallest disks a call moves, and what each peg is to it. */
  reach?(call: Call, words: Catalogue): { disks: number; roles: readonly (string | undefined)[] };
  /** Present if the moves were read from text. */
  readonly reading?: Reading;
  /** Why output that looks like moves has no verdict. If it is ambiguous, this holds its readings. */
  readonly unread?: Problem;
  /** The pasted list that the run came from. */
  readonly list?: ListSource;
  /** The trace is the solver's, standing in for the unknown program behind a flawless list. */
  readonly reconstructed?: true;
}
