import { label, type Group, type Picture } from '../../drawing/marks';
import { GOLD } from '../../drawing/palette';
import { underWay } from '../../drawing/route';
import { captionMarks, diskMarks, diskStates, overlayMarks } from '../../drawing/tower-marks';
import { standMarks, type Board } from '../../drawing/tower-marks';
import { diskRoutes, enlarged, layOutTowers } from '../../drawing/towers';
import { outputAt, seek } from '../../trace/position';
import { Refusal } from '../../trace/refusal';
import type { Canvas } from '.';
import type { Scene } from '../scene';

declare module '../../trace/refusal' {
  interface Problems {
    'view-needs-moves': object;
  }
}

/** Above the towers of a file, for the warning that the screen has in the view's header. */
const WARNING_HEIGHT = 18;
/** Above the pegs, for an arrow. */
const ARROW_ROOM = 40;

export function boardOf({ run, view, position, selected, words }: Scene): Board {
  const { moves, findings, reach } = run.subject;
  if (!moves) throw new Refusal({ code: 'view-needs-moves' });
  const made = moves.madeBy(position);
  const towers = moves.towersAfter(made);
  const sofar = findings.filter(({ step }) => step <= position.step);
  const illegal = sofar.find((finding) => finding.kind === 'illegal');
  const misnamed = sofar.find((finding) => finding.kind === 'wrong-disk');
  const hasMoved = !illegal && made > 0n && outputAt(position) !== undefined;
  const to = hasMoved ? moves.at(made).to : undefined;
  const reached = selected && !view.plainTowers ? reach?.(selected.call, words) : undefined;
  return {
    towers,
    pegs: moves.task.pegs,
    roles: reached?.roles,
    brightUpTo: reached?.disks,
    moved: to === undefined ? undefined : towers[to].at(-1),
    misnamed: misnamed?.step === position.step ? misnamed.named : undefined,
    arrow: illegal && { ...illegal.stated, illegal: true },
    warning: illegal && words.diagnosis.stopped(illegal.move),
  };
}

export function towersPicture(scene: Scene, canvas: Canvas): Picture {
  // The roles under the pegs would give a worksheet's running frame away.
  const board = boardOf(canvas.blank ? { ...scene, selected: undefined } : scene);
  const { width, height } = enlarged(canvas, board.towers.flat().length);
  const scale = canvas.width / width;
  const above = board.warning ? WARNING_HEIGHT : 0;
  const room = { width, height: height - above - 4 };
  const layout = layOutTowers(board.towers, room);
  const { flight, golden } = canvas;
  const before = flight && boardOf({ ...scene, position: seek(scene.run.trace, flight.since) });
  const routes = before && diskRoutes(layOutTowers(before.towers, room), layout);
  const disks = diskStates(layout, board).flatMap((state): Group['marks'] => {
    const [marks, route] = [diskMarks(state), routes?.get(state.disk)];
    const painted = golden
      ? marks.map((mark) => ({
          ...mark,
          paint: { fill: GOLD[mark.shape === 'box' ? 'fill' : 'ink'] },
        }))
      : marks;
    return route && flight ? [underWay(painted, route, flight.share)] : painted;
  });
  // A count of thin disks would stand on their peg before they have come.
  const goal = layout.disks.find(({ disk }) => routes?.has(disk))?.peg;
  const pegs = layout.pegs.map((box) => (box.peg === goal ? { ...box, squeezed: undefined } : box));
  const spare = Math.max(layout.pegTop - ARROW_ROOM, 0);
  const marks = [
    ...standMarks(layout, width),
    ...layout.pegs.flatMap((peg) => captionMarks(peg, layout.floor, width, board)),
    ...disks,
    ...overlayMarks({ ...layout, pegs }, board),
    ...(board.warning
      ? [label(width / 2, spare - above / 2 + 2, board.warning, 13, 'danger', 'prose')]
      : []),
  ];
  const y = (above - spare / 2) * scale;
  return { width: canvas.width, height: canvas.height, x: 0, y, scale, marks };
}
