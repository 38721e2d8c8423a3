import { fullOutline } from '../drawing/outline';
import { layOutTree } from '../drawing/tree';
import { callText } from '../trace/model';
import { lastStepOf, seek, type Frame, type Position } from '../trace/position';
import { clamp } from '../trace/lists';
import { Refusal } from '../trace/refusal';
import { CATALOGUES } from '../wording';
import { wholeText } from './chunks';
import { countOf } from './excerpt';
import type { Format, Job } from './format';
import { pathLayout, showsSubCalls } from './pictures/scene';
import { svgElement, type Picture } from './pictures/shapes';
import { stackPicture } from './pictures/stack';
import { towersPicture } from './pictures/towers';
import { treePicture } from './pictures/tree';
import { checkSize } from './too-large';

/** Ten disks. A larger tree is over 40,000 px wide, and nobody can read it as a picture. */
const MAX_NODES = 1023;
/** Six disks. At a step, a larger tree is drawn as the app draws it: as the path to that step. */
const MAX_NODES_AT_STEP = 63;
/** Up to this many nodes, full labels leave the picture narrow enough for a slide. */
const MAX_FULL_LABELS = 15;
/** Rows for all the frames of 64 disks, and the empty call under them. */
const STACK_ROOM = { minWidth: 330, maxWidth: 960, rows: 65 };

function showsPathOnly(job: Job): boolean {
  const { view, step, levels } = job;
  if (view !== 'tree' || step === undefined || levels !== Infinity) return false;
  return countOf(job, 'calls') > MAX_NODES_AT_STEP;
}

function drawTree(job: Job, position: Position | undefined): Picture {
  const { run, frame, language } = job;
  if (run.trace.root.totals.steps === 0n) return { width: 1, height: 1, content: undefined };
  const isOpen = (frame: Frame): boolean => showsSubCalls(job, frame);
  const nodes = countOf(job, 'calls');
  if (position && showsPathOnly(job)) {
    return treePicture(pathLayout(job, position), position);
  }
  checkSize(nodes, MAX_NODES, 'nodes');
  const layout = layOutTree(
    run,
    fullOutline(frame, isOpen),
    nodes > MAX_FULL_LABELS,
    CATALOGUES[language],
  );
  return treePicture(layout, position);
}

function draw(job: Job): Picture {
  const { run, frame, view, step } = job;
  // Unless a step is asked for, the towers and the stack are as the call finds them.
  const position = seek(run.trace, step ?? clamp(frame.entered, 0n, lastStepOf(frame)));
  if (view === 'tree') return drawTree(job, step === undefined ? undefined : position);
  if (view === 'stack') return stackPicture(run, position, STACK_ROOM, CATALOGUES[job.language]);
  if (!run.moves) throw new Refusal({ code: 'view-needs-moves' });
  // Tall enough for every disk to carry its number.
  const height = Math.max(240, 60 + 14 * run.moves.task.disks);
  return towersPicture(run.setup, run.moves, position, { width: Math.max(640, height), height });
}

export const svg: Format = {
  extension: 'svg',
  mediaType: 'image/svg+xml',
  plan(job) {
    const title = `${CATALOGUES[job.language].views.names[job.view]}: ${callText(job.frame.call)}`;
    const plan = wholeText(`${svgElement(draw(job), title).text}\n`);
    return { ...plan, pathOnly: showsPathOnly(job) };
  },
};
