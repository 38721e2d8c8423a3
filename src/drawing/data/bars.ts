import { path, type Mark } from '../marks';
import type { Role } from '../roles';
import { rectangle, rounded, type Point } from './sketch';
import type { Strip } from './strip';

/** A bar that is narrower than this stands for several numbers, and spans their least to their most. */
const LEAST_BAR = 2;

/** A bar for each number, from a corner. `pitch` is the width that an item has. */
export function barMarks(strip: Strip, { x, y }: Point, pitch: number, height: number): Mark[] {
  const { length, lit, written, read } = strip;
  function extent(from: number, to: number): [least: number, most: number] {
    let [least, most] = [Infinity, -Infinity];
    for (let index = from; index < to && index < length; index++) {
      const number = strip.numberAt(index) ?? 0;
      least = Math.min(least, number);
      most = Math.max(most, number);
    }
    return [least, most];
  }
  const all = extent(0, length);
  const [least, most] = [Math.min(all[0], 0), Math.max(all[1], 0)];
  const yOf = (number: number): number => y + ((most - number) / (most - least || 1)) * height;
  const stride = Math.ceil(LEAST_BAR / pitch);
  const width = stride * pitch - (pitch > 4 ? Math.min(pitch / 5, 6) : 0);
  const barOf = (index: number, low: number, high: number, least = 0): string => {
    const left = x + index * pitch + (stride * pitch - Math.max(width, least)) / 2;
    return rectangle(left, yOf(high), Math.max(width, least), Math.max(yOf(low) - yOf(high), 1.5));
  };
  const fromZero = (index: number, least?: number): string => {
    const number = strip.numberAt(index) ?? 0;
    return barOf(index, Math.min(number, 0), Math.max(number, 0), least);
  };
  const shapes = { 'to-come': '', done: '', accent: '' } satisfies Partial<Record<Role, string>>;
  for (let index = 0; index < length; index += stride) {
    const isLit = lit && index + stride > lit[0] && index <= lit[1];
    const role = !lit ? 'done' : isLit ? 'accent' : 'to-come';
    shapes[role] += stride > 1 ? barOf(index, ...extent(index, index + stride)) : fromZero(index);
  }
  const marked = (indexes: Iterable<number>): string =>
    [...indexes].map((index) => fromZero(index, 3)).join('');
  return [
    ...Object.entries(shapes).map(([role, d]) => path(d, role as Role)),
    path(marked(read), 'inked'),
    path(marked(written), 'written'),
    path(`M${x},${rounded(yOf(0))}h${rounded(length * pitch)}`, 'outlined'),
  ];
}
