// All the views of a scene in one picture, placed as a desk's screen places them.
import { box, label, type Group, type Picture, type Size } from '../../drawing/marks';
import { clamp } from '../../trace/lists';
import { isOpen } from '../folding';
import { arrange, type Axis, type Place, type Split } from '../places';
import type { Scene } from '../scene';
import { viewsOf, type Shown, type View } from '../view-state';
import { PICTURES, type Canvas } from '.';
import { exhibitOf } from './data';
import { FRAME_PITCH } from './stack';
import { codeMarks, countingMarks, diagnosisMarks, outputMarks } from './text-views';

export type ScreenCanvas = Pick<Canvas, 'width' | 'height' | 'top' | 'flight' | 'golden'>;

/** In pixels: what each view would like. They share the room in these proportions. */
const WANTED: Record<View, Size> = {
  code: { width: 440, height: 320 },
  stack: { width: 440, height: 290 },
  tree: { width: 640, height: 300 },
  towers: { width: 480, height: 230 },
  output: { width: 220, height: 200 },
  diagnosis: { width: 340, height: 170 },
  counting: { width: 340, height: 300 },
  data: { width: 520, height: 260 },
  cost: { width: 720, height: 300 },
};
const [GAP, HEADING, HEADING_FONT] = [8, 26, 14];
const TREE_ZOOM = [0.9, 1.8] as const;
const STACK_ZOOM = [0.4, 1.4] as const;
/** The outermost frame, a count of those left out, the running frame and its caller, and the globals. */
const LEAST_STACK = 4.5 * FRAME_PITCH;

const TEXT_VIEWS = {
  code: codeMarks,
  output: outputMarks,
  diagnosis: diagnosisMarks,
  counting: countingMarks,
};

export function viewsOnScreen({ run, view }: Shown): View[] {
  const { maximised, views } = view;
  return viewsOf(run, view).filter((name) =>
    maximised ? name === maximised : views.includes(name),
  );
}

function wantedBy(place: Place, axis: Axis): number {
  if (typeof place === 'string') return WANTED[place][axis === 'row' ? 'width' : 'height'];
  const parts = place.places.map((part) => wantedBy(part, axis));
  return place.kind === axis ? parts.reduce((sum, part) => sum + part, 0) : Math.max(...parts);
}

function contentOf(view: View, scene: Scene, canvas: ScreenCanvas): Group {
  const { width, height } = canvas;
  const plain = { ...canvas, zoom: [1, 1], isOpen: isOpen.bind(undefined, scene.folding) } as const;
  switch (view) {
    case 'tree':
    case 'cost':
      return PICTURES[view](scene, { ...plain, zoom: TREE_ZOOM });
    case 'towers':
    case 'data':
      return PICTURES[view](scene, plain);
    case 'stack': {
      // It stands on the floor at one size, so that it keeps still from frame to frame.
      const scale = clamp(
        Math.min(width / WANTED.stack.width, height / LEAST_STACK),
        ...STACK_ZOOM,
      );
      const stack = PICTURES.stack(scene, {
        ...plain,
        width: (width - GAP) / scale,
        height: height / scale,
      });
      return { x: GAP / 2, y: height - stack.height * scale, scale, marks: [stack] };
    }
    default:
      return TEXT_VIEWS[view](scene, canvas);
  }
}

function panelOf(view: View, scene: Scene, canvas: ScreenCanvas): Group['marks'] {
  const { width, height } = canvas;
  const isEmpty = !scene.selected && view !== 'towers';
  const room = { ...canvas, height: height - HEADING - GAP / 2 };
  return [
    box(width / 2, height / 2, { width: width - 1, height: height - 1 }, 8, 'panel'),
    label(
      10,
      HEADING / 2 + 1,
      scene.words.views.names[view],
      HEADING_FONT,
      'start',
      'muted',
      'bold',
      'prose',
    ),
    { x: 0, y: HEADING, marks: isEmpty ? [] : [contentOf(view, scene, room)] },
  ];
}

function placed(place: Place, scene: Scene, canvas: ScreenCanvas): Group['marks'] {
  if (typeof place === 'string') return panelOf(place, scene, canvas);
  const [axis, side] =
    place.kind === 'row' ? (['row', 'width'] as const) : (['column', 'height'] as const);
  const scale = (canvas[side] - GAP * (place.places.length - 1)) / wantedBy(place, axis);
  let offset = 0;
  return place.places.map((part) => {
    const length = wantedBy(part, axis) * scale;
    const corner = axis === 'row' ? { x: offset, y: 0 } : { x: 0, y: offset };
    offset += length + GAP;
    return { ...corner, marks: placed(part, scene, { ...canvas, [side]: length }) };
  });
}

/** A file cannot be resized, so data that need height stand beside the code and not under it. */
function splitFor(scene: Scene): Split {
  const views = viewsOnScreen(scene);
  const form = String(views) === 'code,data' ? exhibitOf(scene).form : 'cells';
  const isTall = form !== 'cells' && form !== 'bars';
  return isTall ? { kind: 'row', name: 'all', places: views } : arrange('desk', views, false);
}

/** How far the views may be pressed together. In still less room, the whole picture is made smaller. */
const TIGHTEST = 0.72;

export function screenPicture(scene: Scene, canvas: ScreenCanvas): Picture {
  const { width, height } = canvas;
  const split = splitFor(scene);
  const shares = [width / wantedBy(split, 'row'), height / wantedBy(split, 'column')];
  const scale = split.places.length > 0 ? Math.min(Math.min(...shares) / TIGHTEST, 1) : 1;
  const room = { ...canvas, width: width / scale, height: height / scale };
  return { width, height, x: 0, y: 0, scale, marks: placed(split, scene, room) };
}
