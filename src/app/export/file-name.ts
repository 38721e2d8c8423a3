import { FORMATS, optionsOf, type FormatName } from '../../formats';
import { FRAME } from '../../formats/deck/film';
import { defaultStride, SEPARATORS, type Job } from '../../formats/format';
import { readJob } from '../../formats/job';
import { hyphenated, lessonName, shortName } from '../../formats/names';
import type { Link } from '../../subjects/link';
import { moveWordingOf, USUAL_LISTING } from '../../subjects/reader';
import type { Run } from '../../subjects/run';
import { setupLink, setupOf } from '../../subjects/solver/setup';
import { viewLink } from '../../subjects/view-link';
import { keysOf } from '../../trace/names';
import { isText, type Asked, type Offered } from './outcome';

/** Some of a name: the words that a reader can use, and facts that words would not tell apart. */
interface Part {
  readonly words: readonly (string | false | undefined)[];
  readonly unsaid: readonly unknown[];
}

/** Five letters and digits, which two of a class's hundred files share once in 12,000 classes. */
const [CODE_BASE, CODE_LENGTH] = [36, 5];
const SAMPLE_MOVE = { disk: 1, from: 'A', to: 'C' };

function codeOf(facts: readonly unknown[]): string {
  const text = JSON.stringify(facts);
  // FNV-1a. The browser's own digests are asynchronous, and absent on plain http.
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(CODE_BASE).padStart(CODE_LENGTH, '0').slice(-CODE_LENGTH);
}

function runPart(run: Run, programName: string | undefined): Part {
  const { trace, subject } = run;
  const setup = setupLink(run);
  const said = Object.entries(setup)
    .filter(([key, value]) => key !== 'n' && value !== undefined)
    .map(([key, value]) => (key === 'variant' ? value : `${key}-${value}`));
  const whole = hyphenated([hyphenated(programName ?? '') || subject.name, ...said].join('-'));
  const name = shortName(whole);
  const isAllSaid =
    setupOf(run) && !subject.list && name === whole && !/[^\p{L}\p{N},]/u.test(setup.pegs ?? '');
  // Every program gets a code, so one named `aux` or `con` cannot be taken for a device of Windows.
  const facts = [trace.source, subject.list, subject.moves?.task, String(trace.root.totals.steps)];
  return { words: [name], unsaid: isAllSaid ? [] : [facts] };
}

/** The player opens as its link says. */
function playerPart({ run, opensAt = {} }: Job): Part {
  const { mode, scene, step, code, lang } = opensAt;
  const said: Link = { ...setupLink(run), mode, scene, step, code, lang };
  return {
    words: [mode !== 'code' && mode, scene, step && `step-${step}`, code, lang],
    unsaid: Object.entries(opensAt).filter(
      ([key, value]) => value !== undefined && value !== said[key as keyof Link],
    ),
  };
}

/** What the screen and the reader's settings bring to a picture or to slides. */
function screenPart(job: Job, isPicture: boolean): Part {
  const { run, picture, listing, labelFuture, onScreen } = job;
  const { levels, open, inside, frame, plain, predict }: Link = onScreen ? viewLink(onScreen) : {};
  const showsLines = setupOf(run) && (!isPicture || picture === 'stack');
  const showsTree = !isPicture || picture === 'tree';
  return {
    words: [
      levels && `open-${levels}`,
      showsLines && listing !== USUAL_LISTING && listing,
      showsTree && labelFuture && 'labelled',
    ],
    unsaid: isPicture
      ? Object.entries({ open, inside, frame, plain, predict }).filter(([, value]) => value)
      : [],
  };
}

function optionsPart(format: FormatName, job: Job): Part {
  const { run, frame, levels, picture, per, theme, words } = job;
  const options = optionsOf(format, picture);
  const separator = keysOf(SEPARATORS).find((name) => SEPARATORS[name] === job.separator);
  const said = {
    view: `${picture}-step-${job.onScreen?.step ?? job.step}`,
    call: frame.depth > 1 && `call-${frame.entered}`,
    levels: levels < Infinity && `levels-${Math.min(levels, frame.call.totals.depth)}`,
    per: per !== defaultStride(run) && `per-${per}`,
    blank: job.blank && 'worksheet',
    theme: theme !== 'light' && theme,
    separator: separator !== 'comma' && separator,
    code: setupOf(run) && job.listing !== USUAL_LISTING && job.listing,
    lang: words.language !== 'en' && words.language,
  };
  const [wording, usual] = [job.moveWording, moveWordingOf('', words)].map((word) =>
    JSON.stringify(word(SAMPLE_MOVE)),
  );
  return {
    words: keysOf(said).map((option) => options.includes(option) && said[option]),
    unsaid: options.includes('template') && wording !== usual ? [wording] : [],
  };
}

/**
 * An export's name, without its ending: `hanoi-3-zero-tree-step-9-dark`. What is usual is left out,
 * and a short code stands for what has no words, such as a program's text.
 */
export function exportName(format: FormatName, job: Job, programName?: string): string {
  const { needsPlayer, options } = FORMATS[format];
  const parts = [
    runPart(job.run, programName),
    needsPlayer ? playerPart(job) : optionsPart(format, job),
    ...(options.includes('theme') ? [screenPart(job, options.includes('view'))] : []),
  ];
  const unsaid = parts.flatMap((part) => part.unsaid);
  const words = parts.flatMap((part) => part.words);
  return [...words, unsaid.length > 0 && codeOf(unsaid)].filter(Boolean).join('-');
}

/** A deck and an animation are named as slides are, with what they have besides. */
export function fileName(format: Offered, asked: Asked, programName?: string): string {
  const { lesson, views, range, speed, width } = asked;
  const job = readJob(asked.run, asked.text, asked.context);
  const { theme, words } = job;
  const look =
    format === 'html'
      ? []
      : [theme !== 'light' && theme, words.language !== 'en' && words.language];
  const own = lesson
    ? [lessonName(lesson), ...look]
    : [exportName(isText(format) ? format : 'slides', job, programName), ...views];
  const film = [
    range.from && `from-${range.from}`,
    range.to && `to-${range.to}`,
    speed !== 1 && `speed-${speed}`,
    width !== FRAME.width && width,
  ];
  return hyphenated([...own, ...(format === 'gif' ? film : [])].filter(Boolean).join('-'));
}
