import type { Link } from './link';
import type { ListSource } from './run';

type Corrections = ListSource['corrections'];

/** The keys that say how a program's output is to be read. */
export function correctionsLink({ disks, from, to }: Corrections = {}): Link {
  return { disks, start: from, target: to };
}

export function readCorrections({ disks, start: from, target: to }: Link): Corrections {
  return (disks ?? from ?? to) === undefined ? undefined : { disks, from, to };
}
