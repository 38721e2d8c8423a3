import { MAX_PROGRAM_DEPTH } from '../trace/limits';
import { readChoice } from '../trace/names';
import { readOrdinal } from '../trace/ordinal';
import { STRIDES } from '../trace/strides';
import { breakpointsText, readBreakpoints } from './breakpoints';
import { flag, readCount, readSwitch, type Link } from './link';
import { readPlace } from './place';
import { readRound, roundLink } from './round-link';
import type { Run } from './run';
import { readVerdicts, verdictsText } from './search';
import { FORMS, USUAL_VIEW, VIEWS, type ViewState } from './view-state';

const itemsOf = (list = ''): string[] => list.split(',').filter(Boolean);

/** What is usual is left out. */
export function viewLink(view: ViewState): Link {
  return {
    step: view.step > 1n ? String(view.step) : undefined,
    by: view.stride === 'line' ? undefined : view.stride,
    levels: view.levels === Infinity ? undefined : String(view.levels),
    open: String(view.opened) || undefined,
    inside: flag(view.inside),
    frame: view.frame?.toString(),
    break: breakpointsText(view.breakpoints) || undefined,
    ...roundLink(view.round),
    views: String(view.views) === String(USUAL_VIEW.views) ? undefined : String(view.views),
    max: view.maximised,
    whatif: flag(view.whatIf),
    plain: flag(view.plainTowers),
    lit: view.litLevel?.toString(),
    pin: view.pinned,
    form: view.form,
    verdicts: view.verdicts && verdictsText(view.verdicts),
  };
}

/** Refuses a link that does not fit the run. */
export function readView(run: Run, link: Link): ViewState {
  const depthAt = (key: 'levels' | 'frame' | 'lit'): number | undefined =>
    link[key] === undefined ? undefined : readCount(key, link[key], MAX_PROGRAM_DEPTH + 1);
  const views = itemsOf(link.views).map((view) => readChoice('views', view, VIEWS));
  return {
    step: readPlace(run, link) ?? 1n,
    stride: readChoice('by', link.by ?? 'line', STRIDES),
    levels: depthAt('levels') ?? Infinity,
    opened: itemsOf(link.open).map((step) =>
      readOrdinal(step, 'step', run.trace.root.totals.steps),
    ),
    inside: readSwitch(link, 'inside'),
    frame: depthAt('frame'),
    breakpoints: readBreakpoints(run, link.break),
    round: readRound(run, link),
    views: link.views === undefined ? USUAL_VIEW.views : views,
    maximised: link.max === undefined ? undefined : readChoice('max', link.max, VIEWS),
    whatIf: readSwitch(link, 'whatif'),
    plainTowers: readSwitch(link, 'plain'),
    litLevel: depthAt('lit'),
    pinned: link.pin?.trim() || undefined,
    form: link.form === undefined ? undefined : readChoice('form', link.form, FORMS),
    verdicts: link.verdicts === undefined ? undefined : readVerdicts(link.verdicts),
  };
}
