import { isOpen } from '../subjects/folding';
import { PICTURES } from '../subjects/pictures';
import { sceneOf } from '../subjects/scene';
import { USUAL_VIEW } from '../subjects/view-state';
import { clamp } from '../trace/lists';
import { callText } from '../trace/text';
import { lastStepOf } from '../trace/position';
import { wholeText } from './chunks';
import { countOf, showsSubCalls } from './excerpt';
import type { Format } from './format';
import { writeSvg } from './pictures/svg-writer';
import { checkSize } from './too-large';

/** Ten disks. A larger tree is over 40,000 px wide, and nobody can read it as a picture. */
const MAX_NODES = 1023;
/** A 16:9 slide, on which these zooms make a label 12 to 27 pt. */
const SLIDE = { width: 1280, height: 720, zoom: [4 / 3, 3] } as const;

export const svg: Format = {
  extension: 'svg',
  mediaType: 'image/svg+xml',
  options: ['call', 'levels', 'view', 'step', 'move', 'theme', 'lang'],
  plan(job) {
    const { run, frame: top, picture: name, levels, onScreen } = job;
    const timeless = job.step === undefined && !onScreen;
    // Unless a step is asked for, the towers and the stack are as the call finds them.
    const step = job.step ?? clamp(top.entered, 0n, lastStepOf(top));
    const scene = sceneOf({ run, view: onScreen ?? { ...USUAL_VIEW, step } }, job);
    const whole = timeless || levels < Infinity;
    if (whole && name === 'tree') checkSize(countOf(job, 'calls'), MAX_NODES, 'nodes');
    const picture = PICTURES[name](scene, {
      ...SLIDE,
      top,
      isOpen: (frame) => (whole ? showsSubCalls(job, frame) : isOpen(scene.folding, frame)),
      whole,
      timeless,
    });
    const title = `${job.words.views.names[name]}: ${callText(top.call)}`;
    const plan = wholeText(`${writeSvg(picture, title, job.theme).text}\n`);
    return { ...plan, abridged: picture.abridged ?? false };
  },
};
