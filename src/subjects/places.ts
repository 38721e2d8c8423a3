import type { View } from './view-state';

export type Axis = 'row' | 'column';

/** Places side by side, or one above another. */
export interface Split {
  readonly kind: Axis;
  /** Where two arrangements have the same name, its views stay mounted and keep the focus. */
  readonly name: string;
  readonly places: readonly Place[];
}

/** Views that take turns in one place. */
export interface Tabs {
  readonly kind: 'tabs';
  readonly name: string;
  readonly places: readonly View[];
}

export type Place = View | Split | Tabs;

export type Screen = 'phone' | 'phone-on-its-side' | 'tablet' | 'desk';

const row = (name: string, ...places: Place[]): Split => ({ kind: 'row', name, places });
const column = (name: string, ...places: Place[]): Split => ({ kind: 'column', name, places });
const tabs = (...places: View[]): Tabs => ({ kind: 'tabs', name: 'tabs', places });

const ALL_BUT_PICTURES = tabs('code', 'stack', 'tree', 'output', 'diagnosis', 'counting', 'cost');

function desk(views: readonly View[], whatIf: boolean): Split {
  // Data are wide, so with only the code beside them they go under it.
  if (views.every((view) => view === 'code' || view === 'cost' || view === 'data'))
    return column('all', row('above', 'code', 'cost'), 'data');
  // With the tree hidden, the stack takes its place, and the code gets a whole column.
  const [left, top]: [Place, View] = views.includes('tree')
    ? [column('left', 'code', 'stack'), 'tree']
    : [column('left', 'code'), 'stack'];
  // A diagnosis is prose, and needs a column's height. What if keeps that ready, so that nothing jumps.
  if (
    (whatIf && views.includes('output')) ||
    (views.includes('diagnosis') && (views.includes('output') || views.includes('data')))
  ) {
    const right = column('right', 'diagnosis', 'output', 'counting', 'cost');
    return row(
      'all',
      left,
      column('middle', row('above', top), row('below', 'towers', 'data')),
      right,
    );
  }
  const middle = column(
    'middle',
    row('above', top, 'cost'),
    'diagnosis',
    row('below', 'towers', 'data', 'output'),
  );
  return row('all', left, middle, 'counting');
}

function arrangement(screen: Screen, views: readonly View[], whatIf: boolean): Split {
  switch (screen) {
    case 'phone':
      return column('all', ALL_BUT_PICTURES, 'towers', 'data');
    case 'phone-on-its-side':
      return row('all', ALL_BUT_PICTURES, 'towers', 'data');
    case 'tablet':
      return row(
        'all',
        column('left', 'code', tabs('diagnosis', 'stack', 'output', 'counting', 'cost')),
        column('middle', 'tree', 'towers', 'data'),
      );
    case 'desk':
      return desk(views, whatIf);
  }
}

export function viewsIn(place: Place): readonly View[] {
  return typeof place === 'string' ? [place] : place.places.flatMap(viewsIn);
}

export const nameOf = (place: Place): string => (typeof place === 'string' ? place : place.name);

/** Where each of the views goes. A place with nothing to show gives up its room. */
export function arrange(screen: Screen, views: readonly View[], whatIf: boolean): Split {
  function pruned<Group extends Split | Tabs>(group: Group): Group {
    const places = group.places
      .filter((place) => viewsIn(place).some((view) => views.includes(view)))
      .map((place) => (typeof place === 'string' ? place : pruned(place)));
    return { ...group, places };
  }
  return pruned(arrangement(screen, views, whatIf));
}
