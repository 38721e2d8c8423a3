import { textWidth } from '../../drawing/text';
import { PICTURES, type PictureName } from '../../subjects/pictures';
import { FRAME_PITCH, globalsHeight } from '../../subjects/pictures/stack';
import { lineOf, narrate, sceneOf } from '../../subjects/scene';
import { viewsOf } from '../../subjects/view-state';
import { callText } from '../../trace/text';
import { latestStep } from '../../trace/position';
import { isAtNoLine } from '../../trace/top-level';
import { progressOf } from '../deck/pages';
import { viewAt } from '../deck/steps';
import { showsSubCalls } from '../excerpt';
import type { Job } from '../format';
import { codeDrawer } from './code';
import { element, type Content, type Markup } from './markup';
import {
  CAPTION_FONT,
  FULL_HEIGHT,
  HEADER_FONT,
  LINE_WIDTH,
  ROOMS,
  SHARED_HEIGHT,
} from './slide-style';
import { writeSvg } from './svg-writer';

/** A tree that changed its size much from page to page would be hard to follow. */
const ZOOMS = { tree: [1, 1.3], towers: [1, 1], stack: [1, 1], data: [1, 1] } as const;

/** Marks text that needs a smaller size than usual to keep within `lines` lines. */
function sized(text: string, fontSize: number, lines: number): { class?: string } {
  return { class: textWidth(text, fontSize) > lines * LINE_WIDTH ? 'long' : undefined };
}

/** Draws a job's pages, each at a step. A blank one leaves the stack and the tree to fill in. */
export function slideDrawer(job: Job): (page: { step: bigint; blank: boolean }) => Markup {
  const { run, frame: top, words } = job;
  const views = viewsOf(run, { pinned: job.onScreen?.pinned });
  const { names } = words.views;
  // The code has the same room on every page: what the deepest stack leaves.
  const deepest = (top.depth + top.call.totals.depth - 1) * FRAME_PITCH + globalsHeight(run.trace);
  const codeHeight = SHARED_HEIGHT - Math.min(deepest, ROOMS.stack.height);
  const drawCode = codeDrawer(run.subject.sheet(job.listing), codeHeight);
  const isAlone = !views.includes('tree') || !(views.includes('towers') || views.includes('data'));

  function heightOf(name: keyof typeof ROOMS): number {
    if (isAlone) return FULL_HEIGHT;
    // The data need more than the towers, and the tree gives that up.
    const more =
      name === 'tree' && views.includes('data') ? ROOMS.data.height - ROOMS.towers.height : 0;
    return ROOMS[name].height - more;
  }

  const figure = (view: PictureName | 'code', shown: Markup): Markup =>
    element('figure', { class: view }, element('figcaption', {}, names[view]), shown);

  return ({ step, blank }) => {
    const scene = sceneOf({ run, view: viewAt(job, step) }, job);
    const running = scene.selected;

    function picture(name: keyof typeof ROOMS): Content {
      if (!views.includes(name) || (!running && name !== 'towers')) return undefined;
      const room = { ...ROOMS[name], ...(name !== 'stack' && { height: heightOf(name) }) };
      const isOpen = showsSubCalls.bind(undefined, job);
      const drawn = PICTURES[name](scene, { ...room, zoom: ZOOMS[name], top, isOpen, blank });
      return figure(name, writeSvg(drawn, names[name], job.theme));
    }

    const progress = progressOf(scene);
    const { worksheet } = words.teaching;
    const title = `${job.blank && !blank ? `${worksheet.key}: ` : ''}${callText(top.call)}`;
    const place = progress.join(' · ');
    const caption = blank ? worksheet.prompt(progress.join(', ')) : narrate(scene);
    const code =
      running &&
      figure(
        'code',
        drawCode(isAtNoLine(running) ? 0 : (lineOf(scene, running) ?? 1), latestStep(running).span),
      );
    return element(
      'section',
      {},
      element(
        'header',
        sized(title + place, HEADER_FONT, 1),
        element('span', {}, title),
        element('span', {}, place),
      ),
      element('div', {}, code, picture('stack')),
      element('div', {}, picture('tree'), picture('towers'), picture('data')),
      element('p', sized(caption, CAPTION_FONT, 2), caption),
    );
  };
}
