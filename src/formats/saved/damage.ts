import { Refusal } from '../../trace/refusal';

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
