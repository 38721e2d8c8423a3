import { textWidth } from '../../drawing/text';
import type { Size } from '../../drawing/towers';
import type { TreeLayout } from '../../drawing/tree';
import { callText } from '../../trace/model';
import { latestStep, runningFrame, seek, type Position } from '../../trace/position';
import { CATALOGUES } from '../../wording';
import { narrate } from '../../wording/narrate';
import { depthOf } from '../excerpt';
import type { Job } from '../format';
import { codeExcerpt } from './code';
import { treeFitter } from './fitted-tree';
import { element, Markup } from './markup';
import { pathLayout, showsSubCalls, wholeLayout } from './scene';
import { svgElement, type Picture } from './shapes';
import { CAPTION_FONT, HEADER_FONT, LINE_WIDTH, ROOMS, TALL_TREE_ROOM } from './slide-style';
import { blankStack, stackPicture } from './stack';
import { towersPicture } from './towers';
import { treeWindow } from './tree';

/** Marks text that needs a smaller size than usual to keep within `lines` lines. */
function sized(text: string, fontSize: number, lines: number): { class?: string } {
  return { class: textWidth(text, fontSize) > lines * LINE_WIDTH ? 'long' : undefined };
}

/** The solver's labels are short, so a window on its path shows enough. */
function solverTrees(job: Job, room: Size): (position: Position) => TreeLayout {
  const whole = wholeLayout(job, room.width);
  return (position) => whole ?? pathLayout(job, position);
}

/** Draws a job's pages, each at a step. A blank one leaves the stack and the tree to fill in. */
export function slideDrawer(job: Job): (page: { step: bigint; blank: boolean }) => Markup {
  const { run } = job;
  const words = CATALOGUES[job.language];
  const { names, stepOf, moveOf } = words.views;
  const { source } = run.trace;
  const lines = source.kind === 'program' ? source.code.trimEnd().split('\n') : undefined;
  const rooms = ROOMS[source.kind];
  const treeRoom = run.moves ? rooms.tree : TALL_TREE_ROOM;
  const treeAt = (lines ? treeFitter : solverTrees)(job, treeRoom);

  function figure(view: 'code' | 'stack' | 'tree' | 'towers', shown: Picture | Markup): Markup {
    return element(
      'figure',
      { class: view },
      element('figcaption', {}, names[view]),
      shown instanceof Markup ? shown : svgElement(shown, names[view]),
    );
  }

  return ({ step, blank }) => {
    const position = seek(run.trace, step);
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
    const rows = Math.min(job.frame.depth + depthOf(job) - 1, rooms.stack.rows);
    const stack = blank
      ? blankStack({ ...rooms.stack, rows })
      : stackPicture(run, position, rooms.stack, words);
    const place = progress.join(' · ');
    const caption = blank
      ? worksheet.prompt(progress.join(', '))
      : narrate(run, position, words, asBlock);
    return element(
      'section',
      {},
      element(
        'header',
        sized(title + place, HEADER_FONT, 1),
        element('span', {}, title),
        element('span', {}, place),
      ),
      running && lines && figure('code', codeExcerpt(lines, Number(latestStep(running).site))),
      running && figure('stack', stack),
      running && figure('tree', treeWindow(treeAt(position), position, treeRoom, blank)),
      // The roles under the pegs would give the running frame away.
      run.moves &&
        figure(
          'towers',
          towersPicture(blank ? undefined : run.setup, run.moves, position, rooms.towers),
        ),
      element('p', sized(caption, CAPTION_FONT, 2), caption),
    );
  };
}
