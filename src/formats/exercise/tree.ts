import type { Picture } from '../../drawing/marks';
import { branchesOf, countShown } from '../../drawing/outline';
import { ROW_HEIGHT } from '../../drawing/tree-sizes';
import { treePicture } from '../../subjects/pictures/tree';
import { sceneOf } from '../../subjects/scene';
import { USUAL_VIEW } from '../../subjects/view-state';
import { TOP_LEVEL } from '../../trace/model';
import type { Frame } from '../../trace/position';
import type { Job } from '../format';
import { PAGE } from './style';

/** More than this nobody draws by hand. */
const MAX_NODES = 50;
/** On paper, this makes a label 6 pt. */
const LEAST_SCALE = 2 / 3;
/** What the longest answers leave of the key's page. */
const ROOM = { width: PAGE.width / LEAST_SCALE, height: 540 / LEAST_SCALE };
const MAX_LEVELS = Math.floor(ROOM.height / ROW_HEIGHT);
/** To ask for nearly all of a tree's levels would tell how deep it is. */
const MAX_ABRIDGED_LEVELS = 5;
/** The most that a level needs, at the largest zoom. */
const LEVEL_HEIGHT = 2.6 * ROW_HEIGHT;

export interface KeyTree {
  readonly picture: Picture;
  /** How many it shows. Absent if that is all. */
  readonly levels?: number;
  /** Whether calls that have no part in the recursion are left out. */
  readonly omitsHelpers: boolean;
}

/** As many whole levels of a call's tree as can be read on the key. Its root alone is no tree. */
export function keyTreeOf(job: Job, top: Frame): KeyTree | undefined {
  const { run } = job;
  const scene = sceneOf({ run, view: { ...USUAL_VIEW, step: top.entered } }, job);
  const branches = branchesOf(run.subject.isHelper, []);
  // A program's top level has no node.
  const root = top.depth + Number(top.call.name === TOP_LEVEL);
  const opening = (levels: number) => (frame: Frame) => frame.depth < root + levels - 1;
  const count = (levels: number): number => countShown(top, opening(levels), MAX_NODES, branches);
  const countAll = (levels: number): number => countShown(top, opening(levels), MAX_NODES);

  for (let levels = Math.min(job.levels, MAX_LEVELS); levels > 0; levels--) {
    const nodes = count(levels);
    if (nodes > MAX_NODES || (levels > 1 && count(levels - 1) === nodes)) continue;
    const isWhole = count(levels + 1) === nodes;
    if (!isWhole && (levels === 1 || (levels > MAX_ABRIDGED_LEVELS && levels < job.levels)))
      continue;
    const picture = treePicture(scene, {
      width: ROOM.width,
      height: Math.min(ROOM.height, levels * LEVEL_HEIGHT),
      zoom: [1, 1.7],
      top,
      isOpen: opening(levels),
      whole: true,
      timeless: true,
    });
    // A tree that does not fit makes its canvas grow.
    if (picture.width !== ROOM.width) continue;
    const reach = isWhole ? levels + 1 : levels;
    return { picture, levels: isWhole ? undefined : levels, omitsHelpers: countAll(reach) > nodes };
  }
  return undefined;
}
