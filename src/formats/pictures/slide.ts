import { wholeTree } from '../../drawing/fitting';
import type { TreeLayout } from '../../drawing/tree';
import { callText } from '../../trace/model';
import { runningFrame, seek } from '../../trace/position';
import { CATALOGUES } from '../../wording';
import { narrate } from '../../wording/narrate';
import { depthOf } from '../excerpt';
import type { Job } from '../format';
import { element, Markup } from './markup';
import { pathLayout, showsSubCalls } from './scene';
import { PAPER, SANS, svgElement, type Picture } from './shapes';
import { blankStack, stackPicture } from './stack';
import { towersPicture } from './towers';
import { treeWindow } from './tree';

/* The rooms are in drawing units; the page's style scales them up to fill their cells. */
const TREE_ROOM = { width: 720, height: 250 };
const TOWERS_ROOM = { width: 720, height: 175 };
const STACK_ROWS = 9;

export const SLIDE_STYLE = new Markup(`
@page { size: 1280px 720px; margin: 0 }
body { margin: 0; color: ${PAPER.ink}; font-family: ${SANS}; word-break: keep-all; overflow-wrap: anywhere }
section { box-sizing: border-box; width: 1280px; height: 720px; padding: 24px 32px; overflow: hidden; background: #fff;
  display: grid; grid-template: 24px 320px 232px 1fr / 1fr 840px; gap: 6px 24px; break-inside: avoid }
header, p { grid-column: 1 / -1; margin: 0 }
header { display: flex; justify-content: space-between; gap: 24px; color: ${PAPER.muted}; font-size: 16px; white-space: nowrap }
p { align-self: center; font-size: 26px; line-height: 1.25 }
figure { display: flex; flex-direction: column; justify-content: space-between; min-width: 0; min-height: 0; margin: 0 }
figcaption { font-size: 16px; font-weight: 600 }
svg { width: 100%; height: auto; min-height: 0 }
.stack { grid-row: 2 / 4; justify-content: end; gap: 6px }
@media screen { body { background: #dfe3ec } section { margin: 0 auto 16px } }
`);

/** Draws a job's pages, each at a step. A blank one leaves the stack and the tree to fill in. */
export function slideDrawer(job: Job): (page: { step: bigint; blank: boolean }) => Markup {
  const { run } = job;
  const words = CATALOGUES[job.language];
  const { names, stepOf, moveOf } = words.views;
  const whole = wholeTree(
    run,
    job.frame,
    TREE_ROOM.width,
    (frame) => showsSubCalls(job, frame),
    words,
  );

  function figure(view: 'stack' | 'tree' | 'towers', picture: Picture): Markup {
    return element(
      'figure',
      { class: view },
      element('figcaption', {}, names[view]),
      svgElement(picture, names[view]),
    );
  }

  return ({ step, blank }) => {
    const position = seek(run.trace, step);
    const layout = (): TreeLayout => whole ?? pathLayout(job, position);
    const progress = [stepOf(step, run.trace.root.totals.steps)];
    if (run.moves) progress.push(moveOf(run.moves.madeBy(position), run.moves.count));
    const running = step > 0n ? runningFrame(position) : undefined;
    const asBlock =
      running &&
      running.call.totals.depth > 1 &&
      !showsSubCalls(job, running) &&
      step > running.entered;
    const { worksheet } = words.teaching;
    const title = `${job.blank && !blank ? `${worksheet.key}: ` : ''}${callText(job.frame.call)}`;
    const rows = Math.min(job.frame.depth + depthOf(job) - 1, STACK_ROWS);
    return element(
      'section',
      {},
      element('header', {}, element('span', {}, title), element('span', {}, progress.join(' · '))),
      running &&
        figure('stack', blank ? blankStack(rows) : stackPicture(run, position, STACK_ROWS, words)),
      running && figure('tree', treeWindow(layout(), position, TREE_ROOM, blank)),
      // The roles under the pegs would give the running frame away.
      run.moves &&
        figure(
          'towers',
          towersPicture(blank ? undefined : run.setup, run.moves, position, TOWERS_ROOM),
        ),
      element(
        'p',
        {},
        blank ? worksheet.prompt(progress.join(', ')) : narrate(run, position, words, asBlock),
      ),
    );
  };
}
