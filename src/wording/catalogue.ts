import type { Fault } from '../trace/model';
import type { Problems } from '../trace/refusal';
import type { en } from './en';

/** Every message. English sets the shape, so a message that another language lacks is a type error. */
export type Catalogue = typeof en;

/** Where a message is read. The app has fields and the command has flags, and each names its own. */
export type Place = 'app' | 'command';

export type ProblemWording = {
  [Code in keyof Problems]: (values: Problems[Code], place: Place) => string;
};

/** A call's task, with its pegs named. */
export interface NamedGoal {
  readonly n: number;
  readonly from: string;
  readonly to: string;
  readonly aux: string;
}

/** A sentence for each fault. `detail` is the program's own words, if it has any. */
export type FaultWording = Record<Fault['kind'], (fault: Fault & { detail: string }) => string>;
