function sameFields<Row extends object>(one: Row, other: Row): boolean {
  return (Object.keys(one) as (keyof Row)[]).every((field) => one[field] === other[field]);
}

/**
 * Gives back last time's object for each row that has not changed. A keyed `each` then leaves that
 * row alone, so a step costs only the few frames, nodes or disks that it changed.
 */
export function steadyRows<Row extends object>(
  key: keyof Row,
  same: (one: Row, other: Row) => boolean = sameFields,
): (rows: readonly Row[]) => Row[] {
  let known = new Map<unknown, Row>();
  return (rows) => {
    const steady = rows.map((row) => {
      const before = known.get(row[key]);
      return before && same(row, before) ? before : row;
    });
    known = new Map(steady.map((row) => [row[key], row]));
    return steady;
  };
}
