import type { Count } from '../wording/numbers';

export type SizeUnit =
  'bytes' | 'rows' | 'edges' | 'characters' | 'levels' | 'points' | 'nodes' | 'pages';

/** By how much an export passes a limit. */
export interface Excess {
  readonly count: Count;
  readonly limit: number;
  readonly unit: SizeUnit;
}

/** Thrown by a format's `plan`. `planExport` turns it into a refusal that says what would fit. */
export class TooLarge extends Error {
  constructor(readonly excess: Excess) {
    super(`${excess.count} ${excess.unit} are more than ${excess.limit}`);
  }
}

export function checkSize(count: Count, limit: number, unit: SizeUnit): void {
  if (count > limit) throw new TooLarge({ count, limit, unit });
}
