import { isCall, type Call } from '../trace/model';

/** The levels of a call's tree from the top: each record on a level, and how many frames it has there. */
export function* recordsByLevel(root: Call): Generator<ReadonlyMap<Call, bigint>> {
  let records = new Map(root.body.length > 0 ? [[root, 1n]] : []);
  while (records.size > 0) {
    yield records;
    const below = new Map<Call, bigint>();
    for (const [call, frames] of records) {
      for (const item of call.body) {
        if (isCall(item)) below.set(item, (below.get(item) ?? 0n) + frames);
      }
    }
    records = below;
  }
}

export interface Level {
  readonly calls: bigint;
  /** Made by the calls of this level themselves. */
  readonly outputs: bigint;
}

export function levelsOf(root: Call): Level[] {
  return Array.from(recordsByLevel(root), (records) => {
    let [calls, outputs] = [0n, 0n];
    for (const [{ body }, frames] of records) {
      calls += frames;
      outputs +=
        frames * BigInt(body.filter((item) => !isCall(item) && item.output !== undefined).length);
    }
    return { calls, outputs };
  });
}
