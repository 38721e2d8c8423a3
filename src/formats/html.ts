import { MAX_PROGRAM_DEPTH } from '../trace/limits';
import { clamp } from '../trace/lists';
import { CARGO_ID, type Cargo } from './cargo';
import { wholeText } from './chunks';
import { checkNotEmpty } from './deck/pages';
import { levelsOpen } from './excerpt';
import type { ExportContext, Format, Plan } from './format';
import { saveLesson } from './lesson/save';
import { saveTrace } from './trace';

function playerWith(cargo: Cargo, { player }: ExportContext): Plan {
  if (player === undefined) throw new Error('The html format needs the built player');
  // With no `<` in it, no text of the user's can end the element.
  const json = JSON.stringify(cargo).replaceAll('<', '\\u003c');
  const end = player.lastIndexOf('</body>');
  const element = `<script id="${CARGO_ID}" type="application/json">${json}</script>\n`;
  return wholeText(player.slice(0, end) + element + player.slice(end));
}

/** The player always carries the whole run. A chosen call, step or levels are how it opens. */
export const html: Format = {
  extension: 'html',
  mediaType: 'text/html',
  options: ['call', 'levels', 'step', 'move'],
  needsPlayer: true,
  plan(job) {
    const { run, frame, levels, step = frame.entered, opensAt } = job;
    // The last level that is shown is not open: its calls are blocks.
    const open =
      levels === Infinity ? undefined : String(clamp(levelsOpen(job), 1, MAX_PROGRAM_DEPTH));
    const link = opensAt ?? { step: step > 1n ? String(step) : undefined, levels: open };
    const list = run.subject.reconstructed && run.subject.list;
    return playerWith({ trace: saveTrace(run.trace), list, link }, job);
  },
  forLesson: {
    options: ['lang'],
    plan(lesson, job) {
      checkNotEmpty(lesson);
      return playerWith({ lesson: saveLesson(lesson), link: { lang: job.opensAt?.lang } }, job);
    },
  },
};
