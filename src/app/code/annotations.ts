import { fittedText } from '../../drawing/fitted-text';
import type { Scene } from '../../subjects/scene';
import { isCall } from '../../trace/model';
import { latestStep, runningFrame, type LiveFrame } from '../../trace/position';
import { brief } from '../../trace/text';
import { localsOf } from '../../trace/variables';
import { countResumes } from './waiting';

/** What the code view shows on top of the text. Lines count from 1. */
export interface Marks {
  readonly running?: number;
  /** The line of the selected frame, which is the running one unless another was picked. */
  readonly selected?: number;
  /** A note for each line at which waiting frames will resume. */
  readonly resumes: readonly { readonly line: number; readonly note: string }[];
  /** The selected frame's arguments, each at an offset in the text. */
  readonly values: readonly { readonly offset: number; readonly text: string }[];
  /** In a user's program, whose parameters have no known places, they follow the function's header. */
  readonly header?: { readonly line: number; readonly note: string };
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
  return { line: Number(entry.site), note };
}

export function marksOf(scene: Scene): Marks {
  const { run, view, sheet, position, selected, quiz, words } = scene;
  const breakpoints = view.breakpoints.map(({ site, condition }) => ({
    line: sheet.lineOf(site),
    conditional: condition.length > 0,
  }));
  if (!selected) return { resumes: [], values: [], breakpoints };

  const waiting = new Map<number, number>();
  // Predict may ask where a frame resumes.
  for (const [site, frames] of countResumes(
    run.subject,
    quiz ? [] : position.frames.slice(0, -1),
  )) {
    const line = sheet.lineOf(site);
    waiting.set(line, (waiting.get(line) ?? 0) + frames);
  }
  return {
    running: sheet.lineOf(latestStep(runningFrame(position)).site),
    selected: sheet.lineOf(latestStep(selected).site),
    resumes: [...waiting].map(([line, frames]) => ({
      line,
      note: words.views.code.resumes(frames),
    })),
    values: [...(sheet.parameterEnds ?? [])].map(([name, offset]) => ({
      offset,
      text: brief(selected.call.args[name] ?? '', 0),
    })),
    header: sheet.parameterEnds ? undefined : headerOf(selected, Number(position.step)),
    breakpoints,
  };
}
