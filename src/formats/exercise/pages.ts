import { REPEAT_SIGN, RESUME_SIGN } from '../../drawing/labels';
import { shorten } from '../../drawing/text';
import { askedText, type Exam, type ExamQuestion } from '../../subjects/exam';
import { TOP_LEVEL } from '../../trace/model';
import { brief } from '../../trace/text';
import { globalsAt } from '../../trace/variables';
import { SHEETS } from '../../wording/sheets';
import type { Job } from '../format';
import { element, type Content, type Markup } from '../pictures/markup';
import { writeSvg } from '../pictures/svg-writer';
import { drawCode } from './code';
import { keyTreeOf, type KeyTree } from './tree';

/** In characters. Nobody works through more by hand. */
const MAX_INPUT = 2000;
/** In characters. An exception’s message may have any length. */
const MAX_ENDING = 300;

const numbered = (number: number, text: string): Markup =>
  element('p', {}, element('b', {}, `${number}. `), text);

const note = (text: string | false | undefined): Content =>
  text && element('p', { class: 'note' }, text);

/** What is printed has a column to itself, beside the short answers. */
function drawQuestions(
  { words }: Job,
  { questions }: Exam,
  drawAnswer: (question: ExamQuestion) => Markup,
): Markup {
  const columns = [true, false]
    .map((prints) => questions.filter(({ kind }) => (kind === 'prints') === prints))
    .filter((column) => column.length > 0);
  const draw = (question: ExamQuestion): Markup =>
    element(
      'div',
      { class: 'question' },
      numbered(columns.flat().indexOf(question) + 1, question.text(words)),
      drawAnswer(question),
    );
  const drawn = columns.map((column) => element('div', {}, column.map(draw)));
  return element('div', { class: 'questions' }, drawn);
}

/** What the answers depend on besides the code: the input, and what earlier calls have left. */
function givensOf(
  { run: { trace, subject }, frame: picked, words }: Job,
  { frame, isRehearsed }: Exam,
): string[] {
  const sheet = SHEETS[words.language];
  const input = subject.program?.input.trimEnd();
  const step = Number(frame.entered);
  const globals = (
    subject.program && (picked.depth > 1 || isRehearsed) ? globalsAt(trace, step) : []
  ).map(({ name, value }) => `${name} = ${brief(value, step)}`);
  return [
    ...(input ? [`${sheet.input}\n${shorten(input, MAX_INPUT)}`] : []),
    ...(isRehearsed ? [sheet.afterOthers] : []),
    ...(globals.length > 0 ? [`${sheet.globals}\n${globals.join(', ')}`] : []),
  ];
}

function treeTask({ run, words }: Job, asked: string | undefined, tree: KeyTree): string {
  const sheet = SHEETS[words.language];
  return [
    tree.levels ? sheet.drawLevels(tree.levels, asked) : sheet.draw(asked),
    run.subject.moveIn ? sheet.withArguments : sheet.withResults,
    ...(tree.omitsHelpers ? [sheet.withoutHelpers] : []),
  ].join(' ');
}

function drawKeyTree({ words }: Job, { picture, levels }: KeyTree): Content {
  const sheet = SHEETS[words.language];
  const svg = writeSvg(picture, words.views.names.tree, 'light');
  const legend = [
    levels && sheet.abridged(levels),
    svg.text.includes(REPEAT_SIGN) && sheet.repeated(REPEAT_SIGN),
    svg.text.includes(RESUME_SIGN) && `${RESUME_SIGN}: ${words.views.tree.resumed}.`,
    svg.text.includes('>“') && sheet.printed,
  ];
  return [svg, note(legend.filter(Boolean).join(' '))];
}

/** The page to hand out, and its key. */
export function drawSheet(job: Job, exam: Exam): { title: string; pages: Markup[] } {
  const { run, words } = job;
  const { call } = exam.frame;
  const sheet = SHEETS[words.language];
  const name = call.name === TOP_LEVEL ? undefined : askedText(run, call);
  const topic = name && (name === run.subject.title(call) ? name : call.name);
  const headed = (heading: string): string => (topic ? `${heading}: ${topic}` : heading);
  const title = headed(words.exporting.formats.exercise[0]);
  const tree = keyTreeOf(job, exam.frame);
  const task = tree && numbered(exam.questions.length + 1, treeTask(job, name, tree));

  const handout = element(
    'section',
    {},
    element('header', {}, element('h1', {}, title), element('span', {}, sheet.name)),
    drawCode(run.subject.sheet(job.listing), givensOf(job, exam)),
    drawQuestions(job, exam, ({ kind }) =>
      element('div', { class: kind === 'prints' ? 'box' : 'line' }),
    ),
    element(
      'div',
      { class: 'tree' },
      task ?? note(sheet.roughWork),
      element('div', { class: 'box' }),
    ),
  );
  const key = element(
    'section',
    { class: 'key' },
    element('header', {}, element('h1', {}, headed(words.teaching.worksheet.key))),
    // HTML drops the line break with which a `pre` begins.
    drawQuestions(job, exam, ({ answer }) => element('pre', { class: 'answer' }, `\n${answer}`)),
    call.end !== 'returned' &&
      note(shorten(run.subject.summary?.(words) ?? words.listReport.cut, MAX_ENDING)),
    element('div', { class: 'tree' }, tree ? [task, drawKeyTree(job, tree)] : note(sheet.noTree)),
  );
  return { title, pages: [handout, key] };
}
