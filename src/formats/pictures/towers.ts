import { swatchOf } from '../../drawing/colours';
import { shorten } from '../../drawing/text';
import { layOutTowers, type Size } from '../../drawing/towers';
import { rolesOfPegs } from '../../hanoi/frames';
import type { MoveIndex } from '../../hanoi/moves';
import type { Setup } from '../../hanoi/setup';
import { goalOf } from '../../hanoi/solver';
import type { Position } from '../../trace/position';
import { element, type Markup } from './markup';
import { box, label, PAPER, type Look, type Picture } from './shapes';

/** Given the solver's setup, it also shows the running frame's disks and peg roles. */
export function towersPicture(
  setup: Setup | undefined,
  moves: MoveIndex,
  position: Position,
  room: Size,
): Picture {
  const layout = layOutTowers(moves.towersAfter(moves.madeBy(position)), room);
  const { floor, pegTop, fontSize } = layout;
  const frame = position.frames.at(-1);
  const goal = setup && frame && goalOf(setup, frame.call);
  const roles = setup && goal && rolesOfPegs(setup, goal);
  const wood = { stroke: PAPER.outline, 'stroke-width': 4, 'stroke-linecap': 'round' };

  const pegs = layout.pegs.map(({ peg, x }) => {
    const name = shorten(moves.task.pegs[peg], Math.floor(room.width / 3 / 9) - 6);
    const caption = roles?.[peg] ? `${name} (${roles[peg]})` : name;
    return [
      element('path', { d: `M${x.toFixed(1)},${floor}V${pegTop.toFixed(1)}`, ...wood }),
      label(x, floor + 17, caption, 14, { fill: PAPER.ink, 'font-weight': 700 }),
    ];
  });
  const disks = layout.disks.map((disk) => {
    const { fill, ink } = swatchOf(disk.disk);
    const dimmed = goal !== undefined && disk.disk > goal.n;
    const middle = disk.y + disk.height / 2;
    const shape = (look: Look): Markup => box(disk.x, middle, disk, disk.height / 2.4, look);
    return [
      // The peg must not show through a dimmed disk.
      dimmed && shape({ fill: PAPER.surface }),
      shape({
        fill,
        'fill-opacity': dimmed ? 0.28 : undefined,
        stroke: disk.numbered ? PAPER.surface : undefined,
      }),
      disk.numbered &&
        label(disk.x, middle, String(disk.disk), fontSize, {
          fill: dimmed ? PAPER.muted : ink,
          'font-weight': 700,
        }),
    ];
  });
  const counts = layout.pegs.map(
    ({ x, squeezed }) =>
      squeezed && [
        box(x, squeezed.y, { width: 34, height: 14 }, 7, {
          fill: PAPER.surface,
          stroke: PAPER.outline,
        }),
        label(x, squeezed.y, `+${squeezed.count}`, 12, { fill: PAPER.ink }),
      ],
  );
  const base = element('path', { d: `M10,${floor + 2}H${room.width - 10}`, ...wood });
  return { ...room, content: [base, pegs, disks, counts] };
}
