import { isContainer } from '../../../analysis/data/links';
import { usageOf } from '../../../analysis/data/touches';
import { compose, type Composition, type Figure } from '../../../drawing/data';
import type { Strip } from '../../../drawing/data/strip';
import { cellJourney } from '../../../drawing/data/journey';
import { underWay } from '../../../drawing/route';
import { label, type Group, type Picture, type Size } from '../../../drawing/marks';
import { countWhile } from '../../../trace/lists';
import { lastStepOf } from '../../../trace/position';
import { Refusal } from '../../../trace/refusal';
import { during } from '../../../trace/usage';
import type { Catalogue } from '../../../wording';
import type { Canvas } from '..';
import type { Scene } from '../../scene';
import { viewsOf, type Form } from '../../view-state';
import { arrayFigure } from './array';
import { factsOf, stripFacts } from './description';
import { graphFigure } from './graph';
import { gridFigure } from './grid';
import { movesAt } from './moves';
import { nodesFigure } from './nodes';
import {
  borrowedName,
  formsOf,
  isOutOfScope,
  isSliced,
  shownName,
  sightOf,
  type Sight,
} from './sight';
import { companionsOf } from './strips';
import { unusedNote } from './unused';

declare module '../../../trace/refusal' {
  interface Problems {
    'view-needs-data': object;
  }
}

/** What the Data view shows at a step. */
export interface Exhibit {
  /** Absent while a pinned variable has no value. */
  readonly figure?: Figure;
  readonly strips?: readonly Strip[];
  readonly forms: readonly Form[];
  readonly form?: Form;
  /** The variable's name, and whatever must be known to read the picture rightly. */
  readonly caption: string;
  readonly description: string;
}

function figureOf(sight: Sight, form: Form, scene: Scene): Figure | undefined {
  const { value, datum } = sight;
  if (datum?.kind === 'nodes') return nodesFigure(sight, value, form === 'boxes', scene);
  if (value === undefined) return undefined;
  if (!isContainer(value)) return arrayFigure(sight, value, form);
  if (form === 'boxes' || form === 'linked')
    return nodesFigure(sight, value, form === 'boxes', scene);
  if (form === 'graph') return graphFigure(sight, value);
  return form === 'grid' ? gridFigure(sight, value) : arrayFigure(sight, value, form);
}

/** Whose value is drawn, where that is not the selected frame's. */
function ownerNote(
  sight: Sight,
  form: Form,
  words: Catalogue['views']['data'],
): string | undefined {
  const { datum, outermost } = sight;
  if (!datum || !outermost || datum.kind === 'nodes' || borrowedName(sight)) return undefined;
  if (isOutOfScope(sight) && !datum.hits) return words.parameterOf(outermost.call.name);
  return isSliced(datum) && form !== 'ladder' ? words.outermost : undefined;
}

export function exhibitOf(scene: Scene): Exhibit {
  const { run, view, position, selected, veil } = scene;
  const words = scene.words.views.data;
  const { strokes } = usageOf(run.trace);
  if (strokes.length > 0 && view.pinned === undefined) {
    const lit =
      selected && selected.depth > 1
        ? ([Number(selected.entered), Number(lastStepOf(selected))] as const)
        : undefined;
    const step = Number(position.step);
    const shown = veil ? during(strokes, 0, step) : strokes;
    const figure = { kind: 'turtle', strokes: shown, step, lit } as const;
    return { figure, forms: [], caption: '', description: factsOf(figure, words).join('. ') };
  }
  const sight = sightOf(scene);
  const { name, datum, step, isAhead } = sight;
  const forms = formsOf(sight);
  const form = forms.find((each) => each === view.form) ?? forms[0] ?? 'cells';
  const figure = figureOf(sight, form, scene);
  if (!figure) return { forms: [], caption: words.noValue(name), description: words.noValue(name) };
  const strips = view.pinned === undefined ? companionsOf(sight) : undefined;
  const hits = datum?.hits && words.hitCount(countWhile(datum.hits, (hit) => hit.step <= step));
  const note = isAhead ? words.ahead : (ownerNote(sight, form, words) ?? hits);
  const facts = [
    ...factsOf(figure, words),
    ...(strips ?? []).flatMap((strip) => stripFacts(strip, words)),
  ];
  const title = datum?.kind === 'nodes' ? '' : shownName(sight);
  const notes = [note, unusedNote(sight.value, words)].filter(Boolean);
  const caption = [title, ...notes].filter(Boolean).join(' · ');
  return {
    figure,
    strips,
    forms,
    form,
    caption,
    description: [...facts, ...notes].join('. '),
  };
}

/** In less, as before a view is measured, margins alone would take all of it. */
const LEAST_ROOM = 90;

export function composeExhibit(
  { figure, strips }: Exhibit,
  room: Size,
  mostZoom: number,
): Composition {
  const isDrawn = figure && room.width >= LEAST_ROOM && room.height >= LEAST_ROOM / 2;
  return isDrawn ? compose(figure, strips, room, mostZoom) : { layers: [], spots: new Map() };
}

/** Above the picture of a file, for the caption that the screen has in the view's header. */
const CAPTION_HEIGHT = 20;
/** How far a small figure is enlarged, beyond the canvas's own zoom. */
export const MOST_ZOOM = 1.7;

function cellsUnderWay(
  { run, position }: Scene,
  spots: Composition['spots'],
  share: number,
): Group['marks'] {
  const journeys = movesAt(run.trace, Number(position.step)).flatMap(({ from, to, text }) => {
    const [start, end] = [spots.get(from), spots.get(to)];
    return start && end ? cellJourney(start, end, text) : [];
  });
  return [
    ...journeys.flatMap(({ cover }) => cover),
    ...journeys.map(({ marks, route }) => underWay(marks, route, share)),
  ];
}

export function dataPicture(
  scene: Scene,
  { width, height, zoom: [scale], blank, flight }: Canvas,
): Picture {
  if (!viewsOf(scene.run, scene.view).includes('data'))
    throw new Refusal({ code: 'view-needs-data' });
  // The marks of the running frame would give a worksheet's stack away.
  const exhibit = exhibitOf(blank ? { ...scene, selected: scene.position.frames[0] } : scene);
  const room = { width: width / scale, height: height / scale - CAPTION_HEIGHT };
  const { layers, spots } = composeExhibit(exhibit, room, MOST_ZOOM * scale);
  const travelling = flight ? cellsUnderWay(scene, spots, flight.share) : [];
  const caption = label(room.width / 2, CAPTION_HEIGHT / 2 + 2, exhibit.caption, 14, 'bold');
  const marks = [caption, { x: 0, y: CAPTION_HEIGHT, marks: [...layers, ...travelling] }];
  return { width, height, x: 0, y: 0, scale, marks, description: exhibit.description };
}
