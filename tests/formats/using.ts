import { levelsOf } from '../../src/analysis/levels';
import { FORMATS, planExport } from '../../src/formats';
import { verdictOf } from '../../src/subjects/findings';
import { PICTURES } from '../../src/subjects/pictures';
import type { Run } from '../../src/subjects/run';
import { frameRow, frameState, narrate, sceneOf } from '../../src/subjects/scene';
import { USUAL_VIEW } from '../../src/subjects/view-state';
import { keysOf } from '../../src/trace/names';
import { problemOf } from '../../src/trace/refusal';
import { explain } from '../../src/wording';
import { explainFinding } from '../../src/wording/explain-finding';
import { readerOf } from '../support/catalogues';

const reader = readerOf();

/** Gives nothing for what is refused in words. Any other error is thrown on. */
export function unlessRefused<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch (error) {
    explain(problemOf(error), reader.words);
    return undefined;
  }
}

function show(run: Run, step: bigint) {
  const { subject } = run;
  const scene = sceneOf({ run, view: { ...USUAL_VIEW, step } }, reader);
  narrate(scene);
  for (const frame of scene.position.frames) {
    frameRow(subject, frameState(scene, frame), reader.words);
  }
  subject.globalsAt?.(step);
  const line = subject.output.countBy(scene.position);
  if (line === 0n) return;
  subject.output.textOf(line, () => scene.position, reader.moveWording);
  subject.output.stepOf(line);
}

/** Works out all that the views and the formats do, at every step. */
export function use(run: Run) {
  const { subject, trace } = run;
  const { words } = reader;
  const write = (format, text) =>
    unlessRefused(() => [
      ...planExport(run, format, text, { ...reader, player: '</body>' }).chunks(),
    ]);
  subject.summary?.(words);
  verdictOf(run, words);
  for (const finding of subject.findings) explainFinding(finding, words);
  levelsOf(trace.root);
  subject.hasRepeats?.();
  subject.sites();
  const last = trace.root.totals.steps;
  for (let step = last > 0n ? 1n : 0n; step <= last; step++) show(run, step);
  for (const format of keysOf(FORMATS)) write(format, {});
  for (const step of [last, (last + 1n) / 2n]) {
    for (const view of keysOf(PICTURES)) write('svg', { view, step: String(step) });
  }
}
