// Draws nodes with their text or, if they are too many, as dots beside the part around the running one.
import { clamp, memoised } from '../../trace/lists';
import { label, path, present, type Mark, type Size } from '../marks';
import type { Role } from '../roles';
import type { Edge, NetworkFigure, Node, NodeKey } from './network-figure';
import { DOTS_SHARE, LINE_HEIGHT, spotsOf, type Spots } from './network-spots';
import { arrowBetween, boxAt, fitted, rounded, SMALL_FONT, type Sketch, type Spot } from './sketch';

const EDGE_ROLES: Record<NonNullable<Edge['state']> | 'plain' | 'lit', Role[]> = {
  future: ['outlined', 'future'],
  cut: ['struck', 'unmade'],
  plain: ['sign'],
  lit: ['lit'],
  made: ['rewired'],
};
type EdgeLook = keyof typeof EDGE_ROLES;
/** How many of the running node's links the enlarged part follows. */
const MAX_ENLARGED = 3;

function nodeMarks(
  figure: NetworkFigure,
  { key, edges, isFuture, isWritten }: Node,
  spot: Spot,
): Mark[] {
  const { kind } = figure;
  const [state, tags] = [figure.states.get(key), figure.tags.get(key)];
  const radius = kind === 'tree' || kind === 'graph' ? spot.height / 2 : 4;
  if (isFuture) return [boxAt(spot, radius, 'outlined', 'future')];
  const isRunning = state === 'running';
  const ink = isRunning && !isWritten && 'reversed';
  const [left, top] = [spot.x - spot.width / 2, spot.y - spot.height / 2];
  const texts = figure
    .linesOf(key)
    .map((text, at) =>
      kind === 'boxes'
        ? label(
            left + 5,
            top + 4 + (at + 0.5) * LINE_HEIGHT,
            text,
            SMALL_FONT,
            'start',
            ink,
            at === 0 && 'bold',
          )
        : fitted(spot, text, ink, isRunning && 'bold'),
    );
  const isEnd =
    kind === 'chain' && edges.every(({ state }) => state === 'cut' || state === 'future');
  return present([
    boxAt(
      spot,
      radius,
      'sign',
      state === 'finished' ? 'remembered' : state,
      state === 'waiting' && 'current',
      isWritten && 'written',
    ),
    ...texts,
    isEnd &&
      path(`M${left + spot.width - 10},${top + spot.height}l10,-10`, isRunning ? 'cross' : 'sign'),
    tags && label(spot.x, top - 9, String(tags), SMALL_FONT, 'accent', 'bold', 'haloed'),
  ]);
}

function legibleMarks(figure: NetworkFigure, spots: Spots['spots']): Mark[] {
  const nodes = figure.nodes.filter(({ key }) => spots.has(key));
  const walked = new Set(figure.path.map((key, at) => `${figure.path[at - 1]} ${key}`));
  const shafts = new Map<EdgeLook, string>();
  const texts: Mark[] = [];
  for (const { key, edges } of nodes) {
    for (const { to, state, isBent, hasHead, text } of edges) {
      const [start, end] = [spots.get(key), spots.get(to)];
      if (!start || !end) continue;
      const bend = isBent
        ? -clamp(Math.hypot(end.x - start.x, end.y - start.y) * 0.42, 22, 2 * start.height)
        : 0;
      const { d, middle } = arrowBetween(start, end, bend, hasHead ? 7 : 0);
      const isWalked = walked.has(`${key} ${to}`) || (!hasHead && walked.has(`${to} ${key}`));
      const look = state ?? (isWalked ? 'lit' : 'plain');
      shafts.set(look, (shafts.get(look) ?? '') + d);
      const lift = start.y === end.y && !bend ? 8 : 0;
      // Edges of a graph often cross at their middles.
      const aside = figure.kind === 'graph' && !bend ? 0.1 : 0;
      const [x, y] = [middle.x - (end.x - start.x) * aside, middle.y - (end.y - start.y) * aside];
      if (text) texts.push(label(x, y - lift, text, SMALL_FONT, 'haloed'));
    }
  }
  return [
    ...Object.entries(EDGE_ROLES).map(([look, roles]) =>
      path(shafts.get(look as EdgeLook) ?? '', ...roles),
    ),
    ...texts,
    ...nodes.flatMap((node) => nodeMarks(figure, node, spots.get(node.key) as Spot)),
  ];
}

/** To write a thousand numbers as text is most of a step's work, so each is written once. */
const textsOf = memoised(({ spots }: Spots) => {
  const points = new Map([...spots].map(([key, { x, y }]) => [key, `${rounded(x)},${rounded(y)}`]));
  const lines = memoised(({ key, edges }: Node): string =>
    edges
      .map(({ to, state }) =>
        state === 'future' || state === 'cut' || !points.has(to)
          ? ''
          : `M${points.get(key)}L${points.get(to)}`,
      )
      .join(''),
  );
  return { points, lines };
});

function dotMarks({ nodes, states, path: frames }: NetworkFigure, fitted: Spots): Mark[] {
  const { points, lines } = textsOf(fitted);
  const dots = { future: '', plain: '', finished: '', waiting: '', running: '' };
  let edges = '';
  for (const node of nodes) {
    edges += lines(node);
    dots[node.isFuture ? 'future' : (states.get(node.key) ?? 'plain')] +=
      `M${points.get(node.key)}h0`;
  }
  const { dot = 0 } = fitted;
  const dotted = (d: string, size: number, ...roles: Role[]): Mark => ({
    ...path(d, 'dotted', ...roles),
    paint: { 'stroke-width': size },
  });
  const walk = frames.flatMap((key) => points.get(key) ?? []);
  return [
    path(edges, 'outlined'),
    path(walk.length > 1 ? `M${walk.join('L')}` : '', 'trail', 'fine'),
    dotted(dots.future, dot, 'outlined', 'pale'),
    dotted(dots.plain, dot, 'sign'),
    dotted(dots.finished, dot, 'hit'),
    dotted(dots.waiting, dot + 1, 'lit'),
    dotted(dots.running, dot + 9, 'lit'),
  ];
}

/** The node of the innermost frame, under its caller's and above those that it leads to. */
function enlargedSpots(
  { nodes, path: frames, layout }: NetworkFigure,
  left: number,
  room: Size,
): Map<NodeKey, Spot> {
  const key = frames.at(-1) ?? nodes.find(({ isWritten }) => isWritten)?.key ?? nodes[0]?.key;
  const above = frames.slice(-2, -1).filter((other) => other !== key);
  const leads = nodes
    .find((node) => node.key === key)
    ?.edges.flatMap(({ to, state }) => (state === 'future' ? [] : to));
  const xOf = (node: NodeKey): number => layout.places.get(node)?.x ?? 0;
  const below = [...new Set(leads)]
    .filter((to) => to !== key && !above.includes(to))
    .slice(0, MAX_ENLARGED)
    .sort((one, other) => xOf(one) - xOf(other));
  const width = room.width - left;
  const node = {
    width: clamp(layout.widest * SMALL_FONT + 10, 28, width / 2 - 4),
    height:
      layout.kind === 'boxes' ? Math.min(layout.lines * LINE_HEIGHT + 8, room.height / 4) : 26,
  };
  const rows = [above, key === undefined ? [] : [key], below];
  return new Map(
    rows.flatMap((row, level) =>
      row.map((each, at) => {
        // An only child of a tree hangs to its own side.
        const lean =
          layout.kind === 'tree' && row.length === 1 && key !== undefined
            ? Math.sign(xOf(each) - xOf(key)) / 4
            : 0;
        const x = left + width * ((at + 0.5) / row.length + lean);
        return [
          each,
          { x, y: room.height / 2 + (level - 1) * Math.min(room.height / 3, 62) + 4, ...node },
        ] as const;
      }),
    ),
  );
}

export function networkSketch(figure: NetworkFigure, room: Size): Sketch {
  const fitted = spotsOf(figure.layout, room);
  const { width, height, spots, dot } = fitted;
  if (!dot) return { width, height, marks: legibleMarks(figure, spots) };
  const left = room.width * DOTS_SHARE + 6;
  const enlarged = legibleMarks(figure, enlargedSpots(figure, left + 4, room));
  return {
    ...room,
    marks: [
      ...dotMarks(figure, fitted),
      path(`M${left},4V${room.height - 4}`, 'outlined', 'future'),
      ...enlarged,
    ],
  };
}
