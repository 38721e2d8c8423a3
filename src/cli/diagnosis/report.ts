import { eastAsianWidth } from 'get-east-asian-width';
import { fittedCall } from '../../drawing/fitted-text';
import { TOP_LEVEL } from '../../trace/model';
import { writtenArgs } from '../../trace/text';
import type { Catalogue } from '../../wording';
import { REPORTS } from '../../wording/reports';
import { wrongCallWording } from '../../wording/wrong-calls';
import { harmless } from '../messages';
import type { Diagnosis } from './diagnosis';
import type { Placed } from './findings';

/** What came of one file. */
export type Outcome = Diagnosis | { readonly error: string };

/** In characters. */
const MAX_CALL = 60;
const COLUMN_GAP = '  ';

export function asJson(outcome: Outcome, file: string | undefined): string {
  if ('error' in outcome) return JSON.stringify({ file, findings: [], error: outcome.error });
  const { recursed, verdict, notes } = outcome;
  const findings = outcome.findings.map(({ kind, step, line, call, message, located }) => ({
    kind,
    step: String(step),
    line,
    function: call.name,
    args: writtenArgs(call),
    message,
    located,
  }));
  const note = notes.join(' ') || undefined;
  return JSON.stringify({ file, findings, recursed, verdict, note });
}

function placeOf({ call, line, step }: Placed, words: Catalogue): string {
  const report = REPORTS[words.language];
  const frame = call.name === TOP_LEVEL ? report.topLevel : fittedCall(call, MAX_CALL);
  return report.place(words.diagnosis.atLine(frame, line), String(step));
}

/** One file, in sentences. */
export function asSentences(diagnosis: Diagnosis, words: Catalogue): string {
  const { findings, recursed, verdict, notes } = diagnosis;
  const report = REPORTS[words.language];
  const lines = [
    verdict === 'right' && wrongCallWording(words).reference.agrees,
    ...findings.flatMap((finding) => [finding.message, `  ${placeOf(finding, words)}`]),
    verdict === undefined && findings.length === 0 && report.nothingFound,
    recursed === false && report.noRecursion,
    notes.length > 0 && notes.join(' '),
  ];
  return lines.flatMap((line) => (line === false ? [] : harmless(line))).join('\n');
}

/** In a terminal's columns. macOS spells Hangul in a file's name letter by letter. */
function widthOf(text: string): number {
  const seen = [...text.normalize('NFC').replace(/[\p{M}\p{Cf}]/gu, '')];
  return seen.reduce((sum, character) => sum + eastAsianWidth(character.codePointAt(0) ?? 0), 0);
}

export interface Table {
  readonly head: string;
  rowOf(outcome: Outcome, file: string): string;
}

/** Its widths are known beforehand, so each row is printed as soon as its program has run. */
export function tableFor(files: readonly string[], hasVerdicts: boolean, words: Catalogue): Table {
  const { heads, verdicts, yes, no, nothingFound, notRun } = REPORTS[words.language];
  const widest = (...texts: string[]): number => Math.max(...texts.map(harmless).map(widthOf));
  const widths = [
    widest(heads.file, ...files),
    hasVerdicts ? widest(heads.verdict, ...Object.values(verdicts)) : 0,
    widest(heads.recursed, yes, no),
  ];
  function lineOf(cells: readonly string[], last: string): string {
    const padded = widths.map((width, column) => {
      const cell = harmless(cells[column] ?? '');
      return width > 0 ? cell + ' '.repeat(width - widthOf(cell)) + COLUMN_GAP : '';
    });
    return (padded.join('') + harmless(last)).trimEnd();
  }
  return {
    head: lineOf([heads.file, heads.verdict, heads.recursed], heads.finding),
    rowOf(outcome, file) {
      if ('error' in outcome) return lineOf([file, '-', '-'], `${notRun} ${outcome.error}`);
      const { findings, recursed, verdict, notes } = outcome;
      const cells = [
        file,
        verdicts[verdict ?? 'unknown'],
        recursed === undefined ? '-' : recursed ? yes : no,
      ];
      const told = findings.map(
        ({ kind, line, message }) => `${words.diagnosis.atLine(kind, line)}: ${message}`,
      );
      if (notes.length > 0) told.push(notes.join(' '));
      if (told.length === 0) told.push(verdict ? '' : nothingFound);
      return told.map((text, row) => lineOf(row === 0 ? cells : [], text)).join('\n');
    },
  };
}
