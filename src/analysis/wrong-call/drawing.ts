// What a call drew with a turtle.
import { countWhile, itemAt } from '../../trace/lists';
import type { Call, Trace } from '../../trace/model';
import { leavingStep } from '../../trace/text';
import { during, type Stroke } from '../../trace/usage';

/** An x, a y, and a heading in degrees. */
type Pose = readonly number[];

const HOME: Pose = [0, 0, 0];
/** In the turtle's own units. A trace keeps few decimals, and a drawing that is turned loses more. */
const TOLERANCE = 0.2;
/** A heading is compared as the point that lies this far ahead. */
const AHEAD = 100;
const radians = (degrees: number): number => (degrees * Math.PI) / 180;

export function strokesOf({ usage }: Trace, call: Call): Stroke[] {
  return during(usage?.strokes ?? [], call.entered ?? 1, leavingStep(call));
}

function poseAfter({ usage }: Trace, step: number): Pose {
  const strokes = usage?.strokes ?? [];
  let at = countWhile(strokes, (stroke) => stroke.step <= step) - 1;
  while (at >= 0 && itemAt(strokes, at).row[0] !== 'pose') at--;
  return strokes[at]?.row[4] ?? HOME;
}

function seenFrom([x0 = 0, y0 = 0, heading = 0]: Pose, points: readonly number[]): number[] {
  const [cos, sin] = [Math.cos(radians(heading)), Math.sin(radians(heading))];
  return points.map((_, at) => {
    const [x, y] = [itemAt(points, at - (at % 2)) - x0, itemAt(points, at - (at % 2) + 1) - y0];
    return at % 2 ? y * cos - x * sin : x * cos + y * sin;
  });
}

/**
 * The points of a call's drawing, in two ways. As the turtle saw them on entry, followed by where it
 * was left, they do not depend on where a function starts that turns and goes forward. On the paper,
 * they do not for one that goes to given points.
 */
function pointsOf(trace: Trace, call: Call): [fromTurtle: number[], onPaper: number[]] {
  const drawn = strokesOf(trace, call).flatMap(({ row }) => (row[0] === 'pose' ? [] : row[4]));
  const [x = 0, y = 0, heading = 0] = poseAfter(trace, leavingStep(call));
  const ahead = [x + AHEAD * Math.cos(radians(heading)), y + AHEAD * Math.sin(radians(heading))];
  return [seenFrom(poseAfter(trace, (call.entered ?? 1) - 1), [...drawn, x, y, ...ahead]), drawn];
}

const areNear = (one: readonly number[], other: readonly number[]): boolean =>
  one.length === other.length &&
  one.every((number, at) => Math.abs(number - itemAt(other, at)) <= TOLERANCE);

/** Whether two calls drew the same lines in the same order, in whatever colour. */
export function drawAlike(trace: Trace, call: Call, otherTrace: Trace, other: Call): boolean {
  if (!trace.usage?.strokes.length && !otherTrace.usage?.strokes.length) return true;
  const [ours, theirs] = [pointsOf(trace, call), pointsOf(otherTrace, other)];
  if (areNear(ours[0], theirs[0])) return true;
  // From one start, a turtle that is left otherwise spoils what is drawn next.
  const starts = [
    poseAfter(trace, (call.entered ?? 1) - 1),
    poseAfter(otherTrace, (other.entered ?? 1) - 1),
  ] as const;
  return ours[1].length > 0 && !areNear(...starts) && areNear(ours[1], theirs[1]);
}
