import { UnsoundValue } from '../../trace/heap';
import { Refusal } from '../../trace/refusal';
import type { Tables } from './schema';

export type Damage =
  | 'syntax'
  | 'shape'
  | 'reference'
  | 'value'
  | 'cycle'
  | 'depth'
  | 'body'
  | 'shared'
  | 'unused'
  | 'step'
  | 'bulk'
  | 'totals'
  | 'setup'
  | 'solver';

declare module '../../trace/refusal' {
  interface Problems {
    /** `place` is a path into the file, such as `records.12`, or empty. */
    'trace-damaged': { cause: Damage; place: string };
  }
}

export function damaged(cause: Damage, place = ''): Refusal {
  return new Refusal({ code: 'trace-damaged', cause, place });
}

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
