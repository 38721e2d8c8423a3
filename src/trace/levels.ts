import { isCall, type Call } from './model';

export interface Level {
  readonly calls: bigint;
  /** Made by the calls of this level themselves. */
  readonly outputs: bigint;
}

/** The levels of a call's tree from the top, counted once for each record on a level. */
export function levelsOf(root: Call): Level[] {
  const levels: Level[] = [];
  for (let records = new Map(root.body.length > 0 ? [[root, 1n]] : []); records.size > 0;) {
    const below = new Map<Call, bigint>();
    let [calls, outputs] = [0n, 0n];
    for (const [call, frames] of records) {
      calls += frames;
      for (const item of call.body) {
        if (isCall(item)) below.set(item, (below.get(item) ?? 0n) + frames);
        else if (item.output !== undefined) outputs += frames;
      }
    }
    levels.push({ calls, outputs });
    records = below;
  }
  return levels;
}
