import { languageOfFile } from '../../engines/languages';
import { programSource } from '../../engines/source';
import { openTrace } from '../../subjects/opening';
import { Refusal } from '../../trace/refusal';
import { explain, type Catalogue } from '../../wording';
import { REPORTS } from '../../wording/reports';
import { BAD_USAGE, CommandError, tell } from '../messages';
import { print } from '../output';
import { filesOf } from '../patterns';
import type { Given } from '../program-file';
import { Engines } from '../record';
import { diagnose } from './diagnosis';
import { openFile, type Opened } from './open';
import { asJson, asSentences, tableFor, type Outcome } from './report';
import { Standard } from './standard';

export interface DiagnoseOptions extends Given {
  readonly against?: string;
  readonly json?: boolean;
}

const HAS_FINDINGS = 1;

/** Even a failure of Impera's own is one file's, and must not cost the rest of the class their rows. */
function causeOf(error: unknown, words: Catalogue): string {
  if (error instanceof Refusal) return explain(error.problem, words, 'command');
  return error instanceof CommandError ? error.message : `Impera itself failed: ${String(error)}`;
}

function statusOf(outcome: Outcome): number {
  if ('error' in outcome) return BAD_USAGE;
  return outcome.findings.length > 0 || outcome.verdict === 'wrong' ? HAS_FINDINGS : 0;
}

/** A saved reference is run again if the command gives it another call or input. */
async function openReference(file: string, given: Given, engines: Engines): Promise<Opened> {
  const opened = await openFile(file, given, engines);
  const saved = opened.isSaved ? opened.run.subject.program : undefined;
  if (!saved) return opened;
  const { call = saved.call, input = saved.input } = given;
  const source = programSource({ ...saved, call, input });
  if (source.call === saved.call && source.input === saved.input) return opened;
  const trace = await engines.record(source, { folder: opened.folder, readsPipe: false });
  if (!trace) throw new CommandError('Stopped before the program began.');
  return { ...opened, run: openTrace(trace) };
}

async function standardOf(
  file: string,
  files: readonly string[],
  given: Given,
  engines: Engines,
  words: Catalogue,
): Promise<Standard> {
  const report = REPORTS[words.language];
  const opened = await openReference(file, given, engines).catch((error: unknown) => {
    throw new CommandError(report.badReference(file, causeOf(error, words)));
  });
  const { trace, subject } = opened.run;
  // Saved traces bring their own input.
  const awaitsInput = trace.ending.lackedInput && !files.some(languageOfFile);
  if (trace.ending.reason === 'finished' || awaitsInput) return new Standard(opened, engines);
  throw new CommandError(
    report.badReference(file, subject.summary?.(words) ?? words.listReport.cut),
  );
}

/** Each argument's files. A pattern that matches none stands for itself, with its error. */
function expand(patterns: readonly string[]): { file: string; error?: unknown }[] {
  return patterns.flatMap((pattern) => {
    try {
      return filesOf(pattern).map((file) => ({ file }));
    } catch (error) {
      return { file: pattern, error };
    }
  });
}

/** Prints what is found in each file, and gives the exit status. */
export async function diagnoseFiles(
  patterns: readonly string[],
  { against, json, ...asked }: DiagnoseOptions,
  words: Catalogue,
): Promise<number> {
  const entries = expand(patterns);
  const files = entries.map(({ file }) => file);
  const isOnlyFile = patterns.length === 1 && files[0] === patterns[0] && files.length === 1;
  const table = json || isOnlyFile ? undefined : tableFor(files, against !== undefined, words);
  const engines = new Engines();

  async function outcomeOf(file: string, standard: Standard | undefined): Promise<Outcome> {
    try {
      standard?.checkLanguage(languageOfFile(file));
      const opened = await openFile(file, standard?.complete(asked) ?? asked, engines);
      return diagnose(opened.run, await standard?.judge(opened, words), words);
    } catch (error) {
      return { error: causeOf(error, words) };
    }
  }

  async function report(outcome: Outcome, file: string): Promise<void> {
    if (table) return print([`${table.rowOf(outcome, file)}\n`]);
    if ('error' in outcome)
      tell(outcome.error.includes(`“${file}”`) ? outcome.error : `${file}: ${outcome.error}`);
    if (json) await print([`${asJson(outcome, isOnlyFile ? undefined : file)}\n`]);
    else if (!('error' in outcome)) await print([`${asSentences(outcome, words)}\n`]);
  }

  try {
    const standard =
      against === undefined ? undefined : await standardOf(against, files, asked, engines, words);
    if (table) await print([`${table.head}\n`]);
    let worst = 0;
    for (const { file, error } of entries) {
      const outcome = error ? { error: causeOf(error, words) } : await outcomeOf(file, standard);
      await report(outcome, file);
      worst = Math.max(worst, statusOf(outcome));
    }
    return worst;
  } finally {
    engines.close();
  }
}
