import { MAX_WHOLE_NODES, scaleToFit } from '../../drawing/fitting';
import { box, type Picture } from '../../drawing/marks';
import { boundedOutline, countShown, fullOutline, isOnStack } from '../../drawing/outline';
import { branchesOf, narrowed, type Outline } from '../../drawing/outline';
import { treeLayouter } from '../../drawing/tree';
import { edgeMarks, helperMarks, nodeMarks, nodeState } from '../../drawing/tree-marks';
import { sideMarks, tagMarks, type Standing } from '../../drawing/tree-marks';
import { NODE_HEIGHT, ROW_HEIGHT } from '../../drawing/tree-sizes';
import { clamp } from '../../trace/lists';
import { TOP_LEVEL, type Call } from '../../trace/model';
import { lastStepOf, type Frame } from '../../trace/position';
import type { Canvas } from '.';
import { helperIn, standingIn, type Scene } from '../scene';

/** A way to draw the tree. */
interface Way {
  readonly outline: Outline;
  readonly short: boolean;
  readonly abridged?: boolean;
}

/** Rows spread to fill a canvas, but no further apart than this, or edges dwarf the nodes. */
const MAX_ROW_HEIGHT = 2 * ROW_HEIGHT;
/** A canvas keeps its shape as it grows this much. Past that it is for scrolling, not for a slide. */
const MAX_SHAPED_GROWTH = 2;
/** Of the canvas's width and height. */
const FILLED = 0.96;

/** From the fullest to the smallest. A path keeps its root, and counts the calls that it leaves out. */
function* waysOf({ run, position, folding }: Scene, canvas: Canvas): Generator<Way> {
  const branches = branchesOf(run.subject.isHelper, folding.opened);
  const { top, whole, height, zoom } = canvas;
  if (whole || countShown(top, canvas.isOpen, MAX_WHOLE_NODES, branches) <= MAX_WHOLE_NODES) {
    const outline = fullOutline(top, canvas.isOpen, branches);
    yield* [false, true].map((short) => ({ outline, short }));
    if (whole) return;
  }
  const onPath = (frame: Frame): boolean =>
    canvas.isOpen(frame) && (frame.depth === top.depth || isOnStack(frame, position));
  if (folding.opened.length > 0) {
    const isOpen = (frame: Frame): boolean =>
      onPath(frame) || (canvas.isOpen(frame) && folding.opened.includes(frame.entered));
    const outline = boundedOutline(top, position, isOpen, branches);
    yield* [false, true].map((short) => ({ outline, short, abridged: true }));
  }
  // A program's top level has no node, so the root is the call under it.
  const root = top.depth + Number(top.call.name === TOP_LEVEL);
  const [first, last] = [root + 1, position.frames.findLast(onPath)?.depth ?? 0];
  const rows = Math.ceil(height / zoom[0] / ROW_HEIGHT);
  // Once the calls have returned there is no path to show, so the room goes to the top levels.
  const latest = boundedOutline(top, position, (frame) => frame === top, branches).children.at(-1);
  const isOver = latest && !latest.skipped && lastStepOf(latest.frame) < position.step;
  for (let levels = isOver ? rows : 0; levels > 1; levels--) {
    const isOpen = (frame: Frame): boolean =>
      canvas.isOpen(frame) && frame.depth < top.depth + levels;
    if (countShown(top, isOpen, MAX_WHOLE_NODES, branches) > MAX_WHOLE_NODES) continue;
    yield { outline: fullOutline(top, isOpen, branches), short: true, abridged: true };
  }
  for (let next = Math.max(last - rows, first); next === first || next <= last; next++) {
    // A gap for one call would be no smaller than the call.
    if (next === first + 1) continue;
    const path = boundedOutline(
      top,
      position,
      onPath,
      branches,
      next > first ? [first, next] : undefined,
    );
    yield { outline: path, short: false, abridged: true };
    for (const siblings of [Infinity, 3, 1]) {
      yield { outline: narrowed(path, siblings, position.step), short: true, abridged: true };
    }
  }
}

export function treePicture(scene: Scene, canvas: Canvas): Picture {
  const { run, position, selected, words, labelFuture } = scene;
  const { zoom, blank, timeless } = canvas;
  const room = { width: canvas.width * FILLED, height: canvas.height * FILLED };
  let best: (Way & { scale: number; height: number; rows: number }) | undefined;
  for (const way of position.step > 0n ? waysOf(scene, canvas) : []) {
    const { nodes, bounds } = treeLayouter(run.subject, way.short, words)(way.outline);
    const scale = scaleToFit(bounds, room, zoom[1]);
    const rows = Math.max(...nodes.map(({ y }) => y)) / ROW_HEIGHT;
    if (!best || scale >= best.scale) best = { ...way, scale, height: bounds.height, rows };
    if (scale >= zoom[0]) break;
  }
  if (!best) return { width: canvas.width, height: canvas.height, x: 0, y: 0, marks: [] };

  const growth = canvas.whole ? Math.max(1 / best.scale, 1) : 1;
  const scale = best.scale * growth;
  const spare = (room.height / best.scale - best.height) / Math.max(best.rows, 1);
  const rowHeight = clamp(Math.floor(ROW_HEIGHT + 0.8 * spare), ROW_HEIGHT, MAX_ROW_HEIGHT);
  const { nodes, bounds } = treeLayouter(run.subject, best.short, words, rowHeight)(best.outline);
  const [width, height] =
    growth > MAX_SHAPED_GROWTH
      ? [bounds.width * scale + ROW_HEIGHT, bounds.height * scale + ROW_HEIGHT]
      : [canvas.width * growth, canvas.height * growth];
  const standingOf = (call: Call): Standing | undefined => standingIn(scene, call);
  const moment = timeless
    ? {}
    : { position, selected: selected?.entered, helper: helperIn(scene), standingOf };
  const states = nodes.map((node) => nodeState(node, { ...moment, labelFuture, blank }));
  const isCounted = scene.view.views.some((view) => view === 'counting' || view === 'cost');
  const lit = isCounted && nodes.find(({ frame }) => frame.depth === scene.view.litLevel);
  const band = { width: bounds.width + 8, height: NODE_HEIGHT + 8 };
  return {
    width,
    height,
    abridged: best.abridged,
    x: width / 2 - (bounds.left + bounds.width / 2) * scale,
    y: height / 2 - (bounds.top + bounds.height / 2) * scale,
    scale,
    // Edges come first, since the one to an only child runs behind a tag.
    marks: [
      ...(lit ? [box(bounds.left + bounds.width / 2, lit.y, band, 8, 'repeated')] : []),
      ...states.flatMap(edgeMarks),
      ...states.map((state) => {
        const { x, y } = state.node;
        return { x, y, marks: [...nodeMarks(state), ...tagMarks(state), ...sideMarks(state)] };
      }),
      ...states
        .filter(({ helping }) => helping)
        .map((state) => ({ x: state.node.x, y: state.node.y, marks: helperMarks(state) })),
    ],
  };
}
