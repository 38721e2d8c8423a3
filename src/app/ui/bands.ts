import { steadyRows } from './steady';

/** Rows come and go this many at a time. */
const BAND = 4;

function bandOf(row: number): number {
  return Math.floor(row / BAND);
}

/**
 * Whether a row shares a band with those in sight. A recursion goes up and down all the time, and
 * this keeps it from making and dropping the same row at the edge again and again.
 */
export function isNearBand(row: number, firstInSight: number, lastInSight: number): boolean {
  return bandOf(row) >= bandOf(firstInSight) && bandOf(row) <= bandOf(lastInSight);
}

export interface Band<Row> {
  readonly key: number;
  readonly rows: Row[];
}

/** Groups rows by their keys, which are in order. As with `steadyRows`, what is unchanged is kept. */
export function steadyBands<Row extends { key: number }>(): (rows: Row[]) => Band<Row>[] {
  const keepRows = steadyRows<Row>('key');
  const keepBands = steadyRows<Band<Row>>(
    'key',
    (one, other) =>
      one.rows.length === other.rows.length &&
      one.rows.every((row, index) => row === other.rows[index]),
  );
  return (rows) => {
    const bands: Band<Row>[] = [];
    for (const row of keepRows(rows)) {
      const key = bandOf(row.key);
      if (bands.at(-1)?.key !== key) bands.push({ key, rows: [] });
      bands.at(-1)?.rows.push(row);
    }
    return keepBands(bands);
  };
}
