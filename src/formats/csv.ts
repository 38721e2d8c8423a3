import type { MoveIndex } from '../hanoi/moves';
import type { NamedMove } from '../hanoi/template';
import { callText, type Call } from '../trace/model';
import { Refusal } from '../trace/refusal';
import { chunked, utf8Length } from './chunks';
import { countMoves, outputsOf, sumOverSteps, type Visit } from './excerpt';
import type { Format, Job } from './format';
import { oncePerRecord, typicalDigits } from './lines';
import { checkSize } from './too-large';

/** Without the byte-order mark, Excel reads UTF-8 as the system's code page. */
const HEADER = '\ufeffmove,step,disk,from,to,depth,call,frame\r\n';
/** The height of an Excel sheet, which holds the header and 20 disks exactly. */
const MAX_ROWS = 1_048_576;
/** Excel keeps 15 digits of a number, and silently zeroes the rest. */
const MAX_EXACT_NUMBER = 999_999_999_999_999n;

function numberCell(number: bigint): string {
  return number > MAX_EXACT_NUMBER ? `'${number}` : `${number}`;
}

/** An apostrophe keeps a spreadsheet from running the text as a formula. */
function textCell(text: string): string {
  const inert = /^[=+\-@\t\r]/.test(text) ? `'${text}` : text;
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** The cells from `disk` to `call`. A program's move may name no disk, or an unknown peg. */
function middleCells(move: Partial<NamedMove>, call: Call, depth: number): string {
  const { disk = '', from = '', to = '' } = move;
  return `,${disk},${textCell(from)},${textCell(to)},${depth},${textCell(callText(call))},`;
}

function row(move: bigint, { number, frame }: Visit, middle: string): string {
  return `${numberCell(move)},${numberCell(number)}${middle}${numberCell(frame.entered)}\r\n`;
}

interface Rows {
  readonly write: (visit: Visit) => string;
  /** The size of all the rows' middle cells. */
  readonly middleBytes: number;
}

function solverRows(job: Job): Rows {
  const middleOf = oncePerRecord(job.run, ({ output }, call, depth) =>
    middleCells(output as NamedMove, call, depth),
  );
  const bytes = sumOverSteps(job, ({ output }, call, level) =>
    output ? utf8Length(middleCells(output as NamedMove, call, job.frame.depth + level - 1)) : 0,
  );
  return {
    write: (visit) => row(visit.move, visit, middleOf(visit)),
    middleBytes: Number(bytes),
  };
}

function programRows(job: Job, moves: MoveIndex): Rows {
  const { disks, pegs } = moves.task;
  const typical = { disk: Math.min(disks, 1), from: pegs[0], to: pegs[1] };
  let middleBytes = 0;
  for (const { made, frame, depth } of outputsOf(job)) {
    if (made > 0) middleBytes += made * utf8Length(middleCells(typical, frame.call, depth));
  }
  function write(visit: Visit): string {
    let rows = '';
    for (let left = visit.made - 1; left >= 0; left--) {
      const move = visit.move - BigInt(left);
      const stated = moves.at(move);
      const [from, to] = [stated.from, stated.to].map((peg) =>
        peg === undefined ? '' : pegs[peg],
      );
      const middle = middleCells({ disk: stated.disk, from, to }, visit.frame.call, visit.depth);
      rows += row(move, visit, middle);
    }
    return rows;
  }
  return { write, middleBytes };
}

export const csv: Format = {
  extension: 'csv',
  mediaType: 'text/csv',
  plan(job) {
    const { setup, moves } = job.run;
    if (!moves) throw new Refusal({ code: 'view-needs-moves' });
    const count = countMoves(job);
    checkSize(count + 1n, MAX_ROWS, 'rows');
    const { write, middleBytes } = setup ? solverRows(job) : programRows(job, moves);
    const digits = typicalDigits(job.frame);
    const numberBytes = digits.move + 2 * digits.step + ',\r\n'.length;
    return {
      bytes: utf8Length(HEADER) + middleBytes + Number(count) * numberBytes,
      exact: false,
      chunks: () => chunked(HEADER, outputsOf(job), write),
    };
  },
};
