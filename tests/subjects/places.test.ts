import { expect, test } from 'vitest';
import { arrange, viewsIn } from '../../src/subjects/places';
import { VIEWS } from '../../src/subjects/view-state';

const CHOICES = Array.from({ length: 2 ** VIEWS.length }, (_, bits) =>
  VIEWS.filter((_, index) => bits & (1 << index)),
);

const emptyPlaces = (group) =>
  group.places
    .filter((place) => typeof place !== 'string')
    .flatMap((place) => (place.places.length > 0 ? emptyPlaces(place) : [place]));

test.each(['phone', 'phone-on-its-side', 'tablet', 'desk'] as const)(
  'on a %s, any choice of views has one place each, and leaves none empty',
  (screen) => {
    for (const views of CHOICES) {
      for (const whatIf of [false, true]) {
        const split = arrange(screen, views, whatIf);
        expect(viewsIn(split).toSorted()).toEqual(views.toSorted());
        expect(emptyPlaces(split)).toEqual([]);
      }
    }
  },
);
