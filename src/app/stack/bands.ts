import { steadyRows } from '../ui/steady';

/** Frames to a band: few enough that the ones in sight bring few others with them. */
const BAND = 8;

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
      const key = Math.floor(row.key / BAND);
      if (bands.at(-1)?.key !== key) bands.push({ key, rows: [] });
      bands.at(-1)?.rows.push(row);
    }
    return keepBands(bands);
  };
}
