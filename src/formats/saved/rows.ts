import { UnsoundValue } from '../../trace/heap';
import { damaged } from './damage';
import type { Tables } from './schema';

/** Reads each row of a table, and names the row if a value in it cannot be. */
export function mapRows<Name extends keyof Tables, Result>(
  tables: Tables,
  name: Name,
  read: (row: Tables[Name][number], place: number) => Result,
): Result[] {
  return tables[name].map((row, place) => {
    try {
      return read(row, place);
    } catch (error) {
      throw error instanceof UnsoundValue ? damaged('value', `${name}.${place}`) : error;
    }
  });
}

/** Like `mapRows`, but lets each row go once it is read, so that a large trace is never held twice. */
export const drainRows: typeof mapRows = (tables, name, read) =>
  mapRows(tables, name, (row, place) => {
    (tables[name] as unknown[])[place] = 0;
    return read(row, place);
  });
