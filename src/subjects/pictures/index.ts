import type { Picture, Size } from '../../drawing/marks';
import type { Frame } from '../../trace/position';
import type { Scene } from '../scene';
import { costPicture } from './cost';
import { dataPicture } from './data';
import { stackPicture } from './stack';
import { towersPicture } from './towers';
import { treePicture } from './tree';

/** The room for a picture in a file, in pixels. It cannot be panned, so all must fit. */
export interface Canvas extends Size {
  /** How far the screen's sizes may be enlarged. Rather than go under the least, parts are left out. */
  readonly zoom: readonly [least: number, most: number];
  /** The call whose tree is drawn, and which frames under it show their sub-calls. */
  readonly top: Frame;
  readonly isOpen: (frame: Frame) => boolean;
  /** Nothing is left out of the tree: the canvas grows instead. */
  readonly whole?: boolean;
  /** The tree is drawn as after the run, and not at the scene's step. */
  readonly timeless?: boolean;
  /** On a worksheet, the stack and the tree are spaces to write in. */
  readonly blank?: boolean;
  /** In an animation: disks and cells have come a `share` of their way since an earlier step. */
  readonly flight?: { readonly since: bigint; readonly share: number };
  readonly golden?: boolean;
}

/** Each is named after the view that shows it on the screen. */
export const PICTURES = {
  tree: treePicture,
  towers: towersPicture,
  stack: stackPicture,
  data: dataPicture,
  cost: costPicture,
} satisfies Record<string, (scene: Scene, canvas: Canvas) => Picture>;

export type PictureName = keyof typeof PICTURES;
