import type { Call } from '../trace/model';
import { callText } from '../trace/text';
import { Refusal } from '../trace/refusal';
import { chunked, utf8Length } from './chunks';
import { countMoves, outputsOf, sumOverSteps, type Visit } from './excerpt';
import type { Format, Job } from './format';
import { oncePerRecord, typicalDigits } from './lines';
import { checkSize } from './too-large';

const COLUMNS = ['move', 'step', 'disk', 'from', 'to', 'depth', 'call', 'frame'];
/** Without it, Excel reads UTF-8 as the system's code page. */
const BYTE_ORDER_MARK = '\ufeff';
/** The height of an Excel sheet, which holds the header and 20 disks exactly. */
const MAX_ROWS = 1_048_576;
/** Excel keeps 15 digits of a number, and silently zeroes the rest. */
const MAX_EXACT_NUMBER = 999_999_999_999_999n;

function numberCell(number: bigint): string {
  return number > MAX_EXACT_NUMBER ? `'${number}` : `${number}`;
}

/**
 * An apostrophe keeps a spreadsheet from running the text as a formula. Commas, semicolons and tabs
 * are quoted under any separator, since an import may be set to split at all three.
 */
function textCell(text: string, separator: string): string {
  const inert = /^[=+\-@\t\r]/.test(text) ? `'${text}` : text;
  const needsQuotes = inert.includes(separator) || /[",;\t\r\n]/.test(inert);
  return needsQuotes ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** The cells from `disk` to `call`. A program's move may name no disk, or an unknown peg. */
function middleCells(
  { separator }: Job,
  move: { disk?: number; from?: string; to?: string },
  call: Call,
  depth: number,
): string {
  const { disk = '', from = '', to = '' } = move;
  const cell = (text: string): string => textCell(text, separator);
  return ['', disk, cell(from), cell(to), depth, cell(callText(call)), ''].join(separator);
}

/** The size of all the rows' middle cells. Moves that were printed are taken to be like the first. */
function middleBytes(job: Job): number {
  const { moveIn, moves } = job.run.subject;
  if (moveIn) {
    const bytes = sumOverSteps(job, (step, call, level) => {
      const move = moveIn(step);
      return move ? utf8Length(middleCells(job, move, call, job.frame.depth + level - 1)) : 0;
    });
    return Number(bytes);
  }
  const typical = moves?.namedAt(1n) ?? {};
  let bytes = 0;
  for (const { made, frame, depth } of outputsOf(job)) {
    if (made > 0) bytes += made * utf8Length(middleCells(job, typical, frame.call, depth));
  }
  return bytes;
}

export const csv: Format = {
  extension: 'csv',
  mediaType: 'text/csv',
  options: ['call', 'levels', 'separator'],
  plan(job) {
    const { moves } = job.run.subject;
    if (!moves) throw new Refusal({ code: 'view-needs-moves' });
    const { separator } = job;
    const header = `${BYTE_ORDER_MARK}${COLUMNS.join(separator)}\r\n`;
    const count = countMoves(job);
    checkSize(count + 1n, MAX_ROWS, 'rows');
    // A program may print several moves in one step.
    const middlesOf = oncePerRecord(job.run, ({ move, made, frame, depth }) =>
      Array.from({ length: made }, (_, back) =>
        middleCells(job, moves.namedAt(move - BigInt(back)), frame.call, depth),
      ),
    );
    function rows(visit: Visit): string {
      const [step, frame] = [numberCell(visit.number), numberCell(visit.frame.entered)];
      return middlesOf(visit).reduce((later, middle, back) => {
        const move = back === 0 ? visit.move : visit.move - BigInt(back);
        return `${numberCell(move)}${separator}${step}${middle}${frame}\r\n${later}`;
      }, '');
    }
    const digits = typicalDigits(job.frame);
    const numberBytes = digits.move + 2 * digits.step + `${separator}\r\n`.length;
    return {
      bytes: utf8Length(header) + middleBytes(job) + Number(count) * numberBytes,
      exact: false,
      chunks: () => chunked(header, outputsOf(job), rows),
    };
  },
};
