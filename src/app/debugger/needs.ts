import { textWidth } from '../../drawing/text';
import { towersHeight } from '../../drawing/towers';
import { treeHeight } from '../../drawing/tree-rows';
import { LEAST_INLINE_ROW, LEAST_STACKED_ROW } from '../../drawing/tree-sizes';
import { isFlawless } from '../../subjects/findings';
import type { Run } from '../../subjects/run';
import type { View } from '../../subjects/view-state';
import { clamp } from '../../trace/lists';
import { stackHeight } from '../stack/density';
import { UNITS_IN_REM } from '../ui/room.svelte';
import type { Axis, Place } from '../../subjects/places';

/** Along one axis, in rems. Places shrink from `ideal` towards `least`, or share the rest by `weight`. */
export interface Need {
  readonly least: number;
  readonly ideal: number;
  readonly weight: number;
}

/** All that needs depend on. None of it changes with a step, so the views keep still. */
export interface Contents {
  readonly run: Run;
  /** The most frames that are shown at once. */
  readonly depth: number;
  /** Of the tree. */
  readonly rows: number;
  readonly whatIf: boolean;
  /** For the wrong call. */
  readonly isSearching: boolean;
  readonly isCramped: boolean;
  /** Lines that are as long as any of the output's. */
  readonly samples: readonly string[];
  /** The heights of the views whose text wraps, in rems, once they are on the page. */
  readonly measured: Partial<Record<View, number>>;
}

const HEADER = 2.2;
const TAB_BAR = 2.5;
const GAP = 0.5;
/** A view that needs more than this will scroll anyway, and leaves the others their room. */
const TALLEST = 30;
/** The output's type, and its line numbers with their margins. */
const [OUTPUT_FONT, OUTPUT_MARGIN] = [0.86, 4];

/** The type of a frame's call, and what stands beside it. */
const [CALL_FONT, CALL_MARGIN] = [0.93, 16];

/** What the stack needs besides in a run with objects, which take lines of their own and open. */
const VALUES_HEIGHT = 8;

const hasObjects = ({ trace }: Run): boolean => Boolean(trace.heap?.entries.length);
const hasData = ({ subject }: Run): boolean => subject.views.includes('data');
const need = (least: number, ideal: number, weight: number): Need => ({ least, ideal, weight });
const panelOf = (units: number): number => Math.min(HEADER + units / UNITS_IN_REM, TALLEST);

function heightOf(view: View, { run, depth, rows, whatIf, isCramped, measured }: Contents): Need {
  const text = Math.min(measured[view] ?? 15, TALLEST);
  const disks = run.subject.moves?.task.disks ?? 0;
  switch (view) {
    case 'code':
      return need(whatIf ? text : Math.min(text, 15), text, 0.3);
    case 'stack': {
      const values = hasObjects(run) ? VALUES_HEIGHT : 0;
      return need(HEADER + 2 + values, panelOf(stackHeight(depth)) + GAP + values, 1);
    }
    case 'tree': {
      const ideal = panelOf(treeHeight(rows, LEAST_STACKED_ROW));
      // Above a picture of data it keeps its results under its nodes, and leaves half the room.
      if (hasData(run)) return need(Math.min(ideal, 16), Math.min(ideal, 22), 1);
      return need(Math.min(panelOf(treeHeight(rows, LEAST_INLINE_ROW)), 19), ideal, 1);
    }
    case 'towers': {
      const ideal = Math.min(panelOf(towersHeight(disks)), 21);
      // There the towers have no header.
      return isCramped ? need(6.8, Math.min(ideal - HEADER, 10), 1) : need(10, ideal, 1.2);
    }
    case 'diagnosis':
      return need(Math.min(text, 24), text, 0.01);
    case 'output':
      return need(HEADER + 1.8, 8, 0.3);
    case 'counting':
      return need(10, 24, 1);
    case 'data':
      return isCramped ? need(13.5, 15, 1.4) : need(14, 20, 1.6);
    case 'cost':
      return need(Math.min(text, 13), Math.min(text, 20), 0.3);
  }
}

function widthOf(view: View, { run, samples, isSearching }: Contents): Need {
  switch (view) {
    case 'code':
      return need(24, 26, 1);
    case 'stack': {
      if (hasData(run)) return need(24, 30, 0.5);
      const call = textWidth(run.subject.title(run.trace.root), CALL_FONT);
      return need(24, hasObjects(run) ? 34 : clamp(call + CALL_MARGIN, 26, 34), 1);
    }
    case 'tree':
      return need(18, 30, 3);
    case 'towers':
      return need(16, 24, 2);
    case 'diagnosis':
      return isFlawless(run) && !isSearching ? need(12, 15, 0.5) : need(20, 22, 0.5);
    case 'output': {
      const line = Math.max(...samples.map((text) => textWidth(text, OUTPUT_FONT)), 0);
      if (hasData(run)) return need(9, clamp(line + OUTPUT_MARGIN, 10, 18), 0.1);
      return need(12, clamp(line + OUTPUT_MARGIN, 15, 28), 0.7);
    }
    case 'counting':
      return need(21, 21, 1);
    case 'data':
      return need(22, 36, 5);
    case 'cost':
      return need(19, 21, 0.6);
  }
}

export function needOf(place: Place, axis: Axis, contents: Contents): Need {
  if (typeof place === 'string') return (axis === 'row' ? widthOf : heightOf)(place, contents);
  if (place.kind === 'tabs' && axis === 'column') {
    // The same whichever tab is open: room for the function, and at least for a tree of three levels.
    const bar = place.places.length > 1 ? TAB_BAR : 0;
    const rows = place.places.includes('tree') ? Math.min(contents.rows, 3) : 2;
    const least = panelOf(treeHeight(rows, LEAST_STACKED_ROW));
    return need(bar + least, bar + (contents.whatIf ? 24 : 17), 1.4);
  }
  const needs = place.places.map((inner) => needOf(inner, axis, contents));
  const combined = (part: keyof Need, gap: number): number =>
    place.kind === axis
      ? needs.reduce((sum, inner) => sum + inner[part] + gap, -gap)
      : Math.max(...needs.map((inner) => inner[part]));
  return need(combined('least', GAP), combined('ideal', GAP), combined('weight', 0));
}

/** Flex factors that add up to less than one leave room unused. */
const FACTOR = 1000;

/** CSS that shares a row or column by needs. Where even the least do not fit, all give way alike. */
export function flexStyles(needs: readonly Need[], axis: Axis): string[] {
  const total = needs.reduce((sum, { least }) => sum + least, 0);
  const room = `(100% - ${(needs.length - 1) * GAP}rem)`;
  return needs.map(({ least, ideal, weight }) => {
    const shrink = 1 + FACTOR * (1 - least / ideal);
    const smallest = `min(${least}rem, ${room} * ${least / total})`;
    return `flex: ${FACTOR * weight} ${shrink} ${ideal}rem; min-${axis === 'row' ? 'width' : 'height'}: ${smallest}`;
  });
}
