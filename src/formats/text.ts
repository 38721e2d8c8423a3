import { isCall, type Call, type Step } from '../trace/model';
import { callText, writtenResult } from '../trace/text';
import { chunked, utf8Length } from './chunks';
import { depthOf, stepsOf, sumOver, type Visit } from './excerpt';
import type { Format, Job } from './format';
import { oncePerRecord, oneLine, typicalDigits } from './lines';
import { checkSize } from './too-large';

const INDENT = '  ';
/** Past this, a file is little but indentation. */
const MAX_LEVELS = 2000;

/** What a step writes, in pieces between which its move's number goes. */
function piecesOf(job: Job, step: Step, call: Call, level: number, index: number): string[] {
  const indent = INDENT.repeat(level);
  const pieces = [''];
  const add = (piece: string): void => void (pieces[pieces.length - 1] += piece);

  if (step.kind === 'call') add(`${INDENT.repeat(level - 1)}${oneLine(callText(call))}\n`);
  const move = job.run.subject.moveIn?.(step);
  if (typeof step.output === 'string') {
    const printed = step.output.replace(/\r?\n$/, '').split(/\r?\n/);
    for (const line of printed) add(`${indent}> ${oneLine(line)}\n`);
  } else if (move) {
    const [first, ...rest] = job.moveWording(move);
    add(`${indent}${first}`);
    pieces.push(...rest);
    add('\n');
  }
  if (step.kind === 'return') {
    const result = call.result === undefined ? '' : ` ${oneLine(String(writtenResult(call)))}`;
    const verb = call.end === 'threw' ? 'throw' : call.yielded ? 'yield' : 'return';
    const note = call.trait === 'remembered' ? ` (${job.words.views.tree.remembered})` : '';
    add(`${indent}${verb}${result}${note}\n`);
  }
  const next = call.body[index + 1];
  const isGap = next ? isCall(next) && level === job.levels : call.end === 'cut';
  if (isGap) add(`${indent}…\n`);
  return pieces;
}

export const text: Format = {
  extension: 'txt',
  mediaType: 'text/plain',
  options: ['call', 'levels', 'template', 'lang'],
  plan(job) {
    checkSize(depthOf(job), MAX_LEVELS, 'levels');
    const number = '0'.repeat(typicalDigits(job.frame).move);
    const bytes = sumOver(job, (call, level) =>
      call.body.reduce((sum, item, index) => {
        if (isCall(item)) return sum;
        return sum + utf8Length(piecesOf(job, item, call, level, index).join(number));
      }, 0),
    );
    const piecesAt = oncePerRecord(job.run, ({ step, frame, depth, index }) =>
      piecesOf(job, step, frame.call, depth - job.frame.depth + 1, index),
    );
    const lines = (visit: Visit): string =>
      piecesAt(visit).join(visit.made > 0 ? String(visit.move) : '');
    return { bytes: Number(bytes), exact: false, chunks: () => chunked('', stepsOf(job), lines) };
  },
};
