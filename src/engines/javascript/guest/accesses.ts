import type { AccessProbes, Settings } from '../protocol';
import { shadows } from './heap';
import type { Journal } from './journal';

const { stringify } = JSON;

/** The probes that tell which items a line picks. */
export function accessProbes(journal: Journal, settings: Settings): AccessProbes {
  /** By subscript, the object whose key is being worked out. */
  const held: unknown[] = [];
  let room = settings.maxAccesses;
  return {
    holding: (subscript, object) => (held[subscript] = object),
    picking(subscript, key) {
      const object = held[subscript];
      // A key that recurses through the same subscript leaves nothing for the outer one.
      held[subscript] = undefined;
      if (room <= 0 || !object) return key;
      const id =
        typeof object === 'object'
          ? shadows.of(object)?.id
          : typeof object === 'string' && settings.aString;
      if (typeof id !== 'number') return key;
      if (typeof key === 'number' && (key | 0) === key)
        journal.picked += `,${subscript},${id},${key}`;
      else if (typeof key === 'string' && key.length <= settings.maxInlineString)
        journal.picked += `,${subscript},${id},${stringify(key)}`;
      else return key;
      room--;
      return key;
    },
  };
}
