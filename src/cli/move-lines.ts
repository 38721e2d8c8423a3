import type { MoveIndex } from '../hanoi/moves';
import { startingTowers, type Peg } from '../hanoi/rules';
import { moveIn } from '../hanoi/solver';
import type { MoveWording } from '../hanoi/template';
import { memoised } from '../trace/lists';
import { isCall, type Call, type Step } from '../trace/model';

/** Large enough that writes are few, small enough that the first line comes at once. */
const CHUNK_BYTES = 256 * 1024;

/** A step or a call whose moves are written in one piece. */
type Block = Step | Call;

function* blocksOf(call: Call, mostMoves: bigint): Generator<Block> {
  for (const item of call.body) {
    if (!isCall(item)) {
      if (item.output !== undefined) yield item;
    } else if (item.totals.outputs > mostMoves) yield* blocksOf(item, mostMoves);
    else if (item.totals.outputs > 0n) yield item;
  }
}

/** The solver's moves. Equal calls share a record, so each record is worded only once. */
export function* solverLines(root: Call, wording: MoveWording): Generator<string | Uint8Array> {
  const sample = wording({ disk: 1, from: 'A', to: 'C' });
  const blocks = blocksOf(root, BigInt(Math.floor(CHUNK_BYTES / `${sample.join(' ')}\n`.length)));

  if (sample.length === 1) {
    const bytesOf: (block: Block) => Uint8Array = memoised((block: Block) => {
      if (isCall(block)) return Buffer.concat(block.body.map(bytesOf));
      const move = moveIn(block);
      return Buffer.from(move ? `${wording(move).join('')}\n` : '');
    });
    for (const block of blocks) yield bytesOf(block);
    return;
  }

  // With {move} no two lines are equal, so only the pieces around the number can be shared.
  const linesOf: (block: Block) => (readonly string[])[] = memoised((block: Block) => {
    if (isCall(block)) return block.body.flatMap(linesOf);
    const move = moveIn(block);
    return move ? [wording(move)] : [];
  });
  // A plain number will do: writing 2^53 lines would take decades.
  let move = 0;
  for (const block of blocks) {
    yield linesOf(block)
      .map((pieces) => `${pieces.join(String(++move))}\n`)
      .join('');
  }
}

/** A program's moves. One that names no disk is given the disk it takes, or 0 if there is none. */
export function* programLines(moves: MoveIndex, wording: MoveWording): Generator<string> {
  const towers = startingTowers(moves.task).map((tower) => [...tower]);
  const nameOf = (peg: Peg | undefined): string => (peg === undefined ? '?' : moves.task.pegs[peg]);
  let chunk = '';
  for (let move = 1n; move <= moves.count; move++) {
    const { disk, from, to } = moves.at(move);
    const taken = from === undefined ? undefined : towers[from]?.pop();
    if (taken !== undefined && to !== undefined) towers[to]?.push(taken);
    const pieces = wording({ disk: disk ?? taken ?? 0, from: nameOf(from), to: nameOf(to) });
    chunk += `${pieces.join(String(move))}\n`;
    if (chunk.length >= CHUNK_BYTES || move === moves.count) {
      yield chunk;
      chunk = '';
    }
  }
}
