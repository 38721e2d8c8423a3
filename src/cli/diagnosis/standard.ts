import type { Reference } from '../../analysis/wrong-call/request';
import { descriptorOf } from '../../engines/languages';
import { referenceOf } from '../../engines/reference';
import { isFlawless } from '../../subjects/findings';
import { compareWith, type Comparison } from '../../subjects/program/comparison';
import type { Run } from '../../subjects/run';
import type { Trace } from '../../trace/model';
import type { ProgramSource } from '../../trace/program';
import type { Catalogue } from '../../wording';
import { REPORTS } from '../../wording/reports';
import { wrongCallWording } from '../../wording/wrong-calls';
import { CommandError } from '../messages';
import type { Given } from '../program-file';
import type { Engines } from '../record';
import { findingsIn } from './findings';
import type { Opened } from './open';

export type Judgement = Omit<Comparison, 'questions'>;
type Recorded = Trace<ProgramSource>;

/** One function or method, given only numbers, plain words and lists. The group is its name. */
const PLAIN_CALL =
  /^(?:\w+\(\)\.)?(\w+)\((?:[\d\s.,{}[\]-]|[Tt]rue|[Ff]alse|"[\p{L}\p{N} ]*"|'[\p{L}\p{N} ]*')*\)$/u;

const recordedIn = ({ trace }: Run): Recorded | undefined =>
  trace.source.kind === 'program' ? (trace as Recorded) : undefined;

const keyOf = ({ call, input }: ProgramSource): string => JSON.stringify([call, input]);

const unknown = (explain: Judgement['explain']): Judgement => ({ verdict: 'unknown', explain });

/** The solver has no code to run. But there is only one shortest solution, so moves can be compared. */
function compareMoves(run: Run, reference: Run, words: Catalogue): Judgement {
  const [own, expected] = [run, reference].map(({ subject: { moves } }) => {
    const { disks, pegs, from, to } = moves?.task ?? {};
    return moves && JSON.stringify([disks, pegs?.[from ?? 0], pegs?.[to ?? 0]]);
  });
  const report = REPORTS[words.language];
  if (own && expected && isFlawless(reference)) {
    if (findingsIn(run, words).length > 0)
      return { verdict: 'wrong', explain: () => report.otherMoves };
    if (own === expected && isFlawless(run))
      return { verdict: 'right', explain: () => wrongCallWording(words).reference.agrees };
  }
  return unknown(() => report.onlyMoves);
}

/** The file given with `--against`, which every other is held to. */
export class Standard {
  /** By call and input. Each remembers its answers, for the whole class. */
  readonly #references = new Map<string, Reference | undefined>();
  readonly #own: Reference | undefined;

  constructor(
    private readonly opened: Opened,
    private readonly engines: Engines,
  ) {
    const trace = recordedIn(opened.run);
    this.#own = trace && referenceOf(trace, this.#record);
    if (trace?.ending.reason === 'finished') this.#references.set(keyOf(trace.source), this.#own);
  }

  /** What the programs are run with: where the command does not say, what a saved reference had. */
  complete({ call, input }: Given): Given {
    const saved = this.opened.isSaved ? this.#own?.trace.source : undefined;
    return { call: call ?? saved?.call, input: input ?? (saved?.input || undefined) };
  }

  checkLanguage(language: string | undefined): void {
    const [theirs, own] = [language, this.#own?.trace.source.language].map(descriptorOf);
    if (!theirs || !own || theirs.engine === own.engine) return;
    throw new CommandError(
      `This program is in ${theirs.name}, and the reference in ${own.name}. Give a reference in ${theirs.name}.`,
    );
  }

  async judge({ run, isSaved }: Opened, words: Catalogue): Promise<Judgement> {
    const trace = recordedIn(run);
    if (!trace || !this.#own) return compareMoves(run, this.opened.run, words);
    this.checkLanguage(trace.source.language);
    const reference = isSaved ? await this.#referenceFor(trace.source, this.#own) : this.#own;
    if (reference) return compareWith(trace, reference);
    return unknown(() => REPORTS[words.language].notRepeated);
  }

  readonly #record = (source: ProgramSource): Promise<Recorded | undefined> =>
    this.engines.record(source, { folder: this.opened.folder, readsPipe: false });

  /** A saved trace is compared with a run on its own call and input. Opening one must run no code of its. */
  async #referenceFor(saved: ProgramSource, own: Reference): Promise<Reference | undefined> {
    const [key, { call, input }, { source }] = [keyOf(saved), saved, own.trace];
    if (this.#references.has(key)) return this.#references.get(key);
    const name = PLAIN_CALL.exec(call ?? '')?.[1];
    const isSafe = !call || call === source.call || (name && source.code.includes(`${name}(`));
    const trace = isSafe
      ? await this.#record({ ...source, call, input }).catch(() => undefined)
      : undefined;
    const hasFinished = trace?.ending.reason === 'finished';
    this.#references.set(key, hasFinished ? referenceOf(trace, this.#record) : undefined);
    return this.#references.get(key);
  }
}
