function sameFields<Row extends object>(one: Row, other: Row): boolean {
  for (const field in one) if (one[field] !== other[field]) return false;
  return true;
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
    const before = known;
    known = new Map();
    return rows.map((row) => {
      const last = before.get(row[key]);
      const steady = last && same(row, last) ? last : row;
      known.set(row[key], steady);
      return steady;
    });
  };
}
