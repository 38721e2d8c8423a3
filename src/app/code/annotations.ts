import { fittedText } from '../../drawing/fitted-text';
import type { Subject } from '../../subjects/run';
import type { Scene } from '../../subjects/scene';
import { itemAt } from '../../trace/lists';
import { isCall, type Call, type Span, type Step } from '../../trace/model';
import { latestStep, runningFrame, type LiveFrame } from '../../trace/position';
import { brief, resultText, terse } from '../../trace/text';
import { isAtNoLine } from '../../trace/top-level';
import { localsOf } from '../../trace/variables';
import { countResumes } from './waiting';

/** A line, counting from 1, or a part of one. */
export interface Stretch {
  readonly line: number;
  readonly span?: Span;
}

type Noted = Stretch & { readonly note: string };

/** What the code view shows on top of the text. */
export interface Marks {
  readonly running?: Stretch;
  /** That of the selected frame, which is the running one unless another was picked. */
  readonly selected?: Stretch;
  /** A note for each place at which waiting frames will resume. */
  readonly resumes: readonly Noted[];
  /** The selected frame's arguments, each at an offset in the text. */
  readonly values: readonly { readonly offset: number; readonly text: string }[];
  /** In a user's program, whose parameters have no known places, they follow the function's header. */
  readonly header?: Noted;
  /** What the calls of the selected line have given so far. */
  readonly results: readonly string[];
  readonly breakpoints: readonly { readonly line: number; readonly conditional: boolean }[];
}

/** Longer would wrap the header over several lines; the stack has the rest. */
const MAX_HEADER_NOTE = 40;

function headerOf(frame: LiveFrame, step: number): Marks['header'] {
  const { call } = frame;
  const [entry] = call.body;
  const values = localsOf(frame, step)
    .filter(({ name }) => Object.hasOwn(call.args, name))
    .map(({ name, value }) => [name, brief(value, step)] as const);
  const write = (cut: (value: string) => string): string =>
    values.map(([name, text]) => `${name}=${cut(text)}`).join(' ');
  const note = fittedText(write, MAX_HEADER_NOTE);
  if (!note || !entry || isCall(entry)) return undefined;
  return { line: Number(entry.site), span: entry.span, note };
}

/** In calls, of which the latest are kept, and in characters for each. */
const [MAX_RESULTS, MAX_RESULT] = [3, 44];

function resultsOf(subject: Subject, frame: LiveFrame): string[] {
  const { site, span } = latestStep(frame);
  const calls: Call[] = [];
  // A call belongs to the line of the step before it.
  let unplaced: Call[] = [];
  for (let index = frame.index - 1; index > 0 && calls.length < MAX_RESULTS; index--) {
    const item = itemAt(frame.call.body, index);
    if (isCall(item)) unplaced = [item, ...unplaced].slice(-MAX_RESULTS);
    else if (item.site === site && item.span?.[0] === span?.[0])
      calls.unshift(...unplaced.splice(0));
    else break;
  }
  return calls.slice(-MAX_RESULTS).flatMap((call) => {
    const [{ text }, result] = [subject.label(call, false), resultText(call, terse)];
    const gave = call.end === 'returned' && result !== undefined;
    return gave ? fittedText((cut) => `${cut(text)} → ${cut(result)}`, MAX_RESULT) : [];
  });
}

export function marksOf(scene: Scene): Marks {
  const { run, view, sheet, position, selected, veil, words } = scene;
  const breakpoints = view.breakpoints.map(({ site, condition }) => ({
    line: sheet.lineOf(site),
    conditional: condition.length > 0,
  }));
  if (!selected || isAtNoLine(runningFrame(position)))
    return { resumes: [], values: [], results: [], breakpoints };

  const stretchOf = ({ site, span }: Pick<Step, 'site' | 'span'>): Stretch => ({
    line: sheet.lineOf(site),
    span,
  });
  const waiting = new Map<string, Stretch & { frames: number }>();
  for (const resumption of countResumes(run.subject, veil ? [] : position.frames.slice(0, -1))) {
    const stretch = stretchOf(resumption);
    const key = `${stretch.line} ${stretch.span}`;
    waiting.set(key, { ...stretch, frames: (waiting.get(key)?.frames ?? 0) + resumption.frames });
  }
  // The line of a waiting frame is where it will resume.
  const placed = veil ? runningFrame(position) : selected;
  return {
    running: stretchOf(latestStep(runningFrame(position))),
    selected: stretchOf(latestStep(placed)),
    resumes: [...waiting.values()].map(({ frames, ...stretch }) => ({
      ...stretch,
      note: words.views.code.resumes(frames),
    })),
    values: [...(sheet.parameterEnds ?? [])].map(([name, offset]) => ({
      offset,
      text: brief(selected.call.args[name] ?? '', 0),
    })),
    header: sheet.parameterEnds ? undefined : headerOf(selected, Number(position.step)),
    results: resultsOf(run.subject, placed),
    breakpoints,
  };
}
