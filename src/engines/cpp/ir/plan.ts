// What the probes in a program stand for. Each passes an index into one of these tables.
import type { Fault } from '../../../trace/model';
import type { Subscript } from '../../../trace/usage';
import type { Mark } from '../source/outline';
import type { Reach } from '../source/reach';
import type { Node } from './metadata';
import type { Type } from './type';

export interface Variable {
  /** Empty for one of the compiler's own. */
  readonly name: string;
  readonly type: Type;
  readonly reach?: Reach;
}

export interface Global extends Variable {
  readonly line: number;
}

export interface Local extends Variable {
  readonly node: Node;
  /** Its place among its function's. */
  readonly slot: number;
  readonly role: 'parameter' | 'this' | 'variable' | 'binding' | 'capture';
  /** The index of the statement that declares it. */
  readonly statement: number;
  /** Whether its address is taken, so that another frame may change it. */
  readonly escapes: boolean;
  /** It was written with `= {0}`, which the draft took away. */
  readonly isZeroed: boolean;
  /** From the probe's address to its own: an offset to add, or a pointer to follow. */
  readonly route: readonly (number | 'follow')[];
}

export interface Routine {
  readonly name: string;
  readonly mark: Mark;
  readonly kind: 'function' | 'constructor' | 'main' | 'call';
  readonly result: Type | undefined;
  /** Where only its parameters are in sight. */
  readonly start?: Place;
  readonly locals: Local[];
  /** For a lambda, the locals that its captures become, each with its offset in the closure. */
  readonly captures: [offset: number, local: Local][];
}

/** A statement, in one of its scopes. */
export interface Place extends Mark {
  /** Places that make one step have one unit. */
  readonly unit: number;
  readonly statement: number;
  readonly scope: Node;
  /** `end` is the brace at which a function returns, if it has not met a `return`. */
  readonly kind: 'return' | 'end' | 'other';
}

/** A subscript, or arithmetic on a pointer. */
export interface Pick {
  readonly line: number;
  /** `pointer` is checked as it runs; the compiler checks an `array`, and the library a container. */
  readonly of: 'pointer' | 'array' | 'string' | 'container';
  /** Whether the item itself is used, and not only its address. */
  readonly isAccessed: boolean;
  readonly subscript?: number;
}

/** A check that the compiler has added. */
export interface Check {
  readonly line: number;
  readonly kind: Fault['kind'];
  /** Whether the probe passes an index and a size. */
  readonly isMeasured: boolean;
}

export class Plan {
  readonly globals: Global[] = [];
  readonly routines: Routine[] = [];
  readonly locals: Local[] = [];
  readonly places: Place[] = [];
  readonly picks: Pick[] = [];
  readonly checks: Check[] = [];
  readonly subscripts: Subscript[] = [];
}

/** Adds a row to a table, and gives the argument that names it. */
export const indexIn = <Row>(table: Row[], row: Row): string => `i32 ${table.push(row) - 1}`;

export const canRecurse = ({ kind }: Routine): boolean => kind !== 'main' && kind !== 'call';
