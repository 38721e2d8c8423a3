// An edit names stops by id, so it also applies to a lesson that another tab has changed meanwhile.
import { clamp } from '../../trace/lists';
import { checkLimit } from './limits';
import type { Outline, Stop } from './model';

export type Edit = (outline: Outline) => Outline;

function withStops(change: (stops: readonly Stop[]) => readonly Stop[]): Edit {
  return ({ title, stops }) => ({ title, stops: change(stops) });
}

export const retitled =
  (title: string): Edit =>
  ({ stops }) => ({ title, stops });

/** At the end, unless there is a stop to go `after`. */
export function added(stop: Stop, after?: string): Edit {
  return withStops((stops) => {
    checkLimit('stops', stops.length + 1);
    return stops.toSpliced(stops.findIndex(({ id }) => id === after) + 1 || stops.length, 0, stop);
  });
}

export function changed(changes: Readonly<Record<string, Partial<Stop>>>): Edit {
  return withStops((stops) => stops.map((stop) => ({ ...stop, ...changes[stop.id] })));
}

export const removed = (id: string): Edit =>
  withStops((stops) => stops.filter((stop) => stop.id !== id));

export function moved(id: string, index: number): Edit {
  return withStops((stops) => {
    const others = stops.filter((stop) => stop.id !== id);
    return others.toSpliced(
      clamp(index, 0, others.length),
      0,
      ...stops.filter((stop) => stop.id === id),
    );
  });
}

const isEqual = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

/** Takes back the change from `before` to `after`, and leaves whatever else has been changed since. */
export function undone(before: Outline, after: Outline): Edit {
  const byId = ({ stops }: Outline): Map<string, Stop> =>
    new Map(stops.map((stop) => [stop.id, stop]));
  const [old, edited] = [byId(before), byId(after)];
  const order = (outline: Outline, other: Map<string, Stop>): string[] =>
    outline.stops.map(({ id }) => id).filter((id) => other.has(id));
  const wasMoved = !isEqual(order(before, edited), order(after, old));

  function restored(stop: Stop): Stop {
    const [was, became] = [old.get(stop.id), edited.get(stop.id)];
    if (!was || !became) return stop;
    const fields = Object.keys({ ...was, ...became }) as (keyof Stop)[];
    const touched = fields.filter((field) => !isEqual(was[field], became[field]));
    return { ...stop, ...Object.fromEntries(touched.map((field) => [field, was[field]])) };
  }

  return (now) => {
    let stops = now.stops.filter(({ id }) => old.has(id) || !edited.has(id)).map(restored);
    for (const [index, stop] of before.stops.entries()) {
      const present = stops.find(({ id }) => id === stop.id);
      const returns = present ? wasMoved : !edited.has(stop.id);
      if (!returns) continue;
      stops = stops.filter((other) => other !== present).toSpliced(index, 0, present ?? stop);
    }
    return { title: before.title === after.title ? now.title : before.title, stops };
  };
}
