import type { Link } from './link';
import type { ListSource } from './run';

type Corrections = ListSource['corrections'];

/** The keys that say how a program's output is to be read. */
export function correctionsLink({ disks, from, to, template }: Corrections = {}): Link {
  return { disks, start: from, target: to, template };
}

export function readCorrections({ disks, start: from, target: to, template }: Link): Corrections {
  return (disks ?? from ?? to ?? template) === undefined
    ? undefined
    : { disks, from, to, template };
}
