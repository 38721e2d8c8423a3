import { rgb } from 'd3-color';
import { GIFEncoder, nearestColorIndex, quantize, type Palette } from 'gifenc';
import type { Size } from '../../drawing/marks';
import { inTheme, type Theme } from '../../drawing/palette';
import { LOOKS } from '../../drawing/roles';

/** The last of a GIF's 256 colours stands for "as in the frame before". */
const UNCHANGED = 255;
/** GIF's word for leaving a frame in place under the next. */
const KEEP = 1;

/** The roles' own colours, exactly, and then the shades of edges and text that a sample has. */
function paletteFor(sample: Uint8ClampedArray, theme: Theme): Palette {
  const used = LOOKS.flatMap(([, look]) => [look.fill, look.stroke])
    .map((colour) => (typeof colour === 'object' ? inTheme(colour, theme) : String(colour)))
    .filter((colour) => colour.startsWith('#'));
  const own = [...new Set(used)].map((colour) => rgb(colour)).map(({ r, g, b }) => [r, g, b]);
  return [...own, ...quantize(sample, UNCHANGED - own.length)];
}

/** All 256 colours, as the first frame must list them. */
const tableOf = (palette: Palette): Palette =>
  Array.from({ length: UNCHANGED + 1 }, (_, index) => palette[index] ?? [0, 0, 0]);

/** A looping GIF with one palette, so that nothing flickers. A frame holds only what has changed. */
export class Gif {
  readonly #encoder = GIFEncoder();
  readonly #palette: Palette;
  readonly #nearest = new Map<number, number>();
  #last: Uint32Array | undefined;

  /** Pixels are in RGBA, as a canvas gives them. */
  constructor(
    private readonly size: Size,
    sample: Uint8ClampedArray,
    theme: Theme,
  ) {
    this.#palette = paletteFor(sample, theme);
  }

  add(rgba: Uint8ClampedArray, milliseconds: number): void {
    const [pixels, last] = [new Uint32Array(rgba.buffer), this.#last];
    const indexes = new Uint8Array(pixels.length).fill(UNCHANGED);
    for (let at = 0; at < pixels.length; at++) {
      const pixel = pixels[at] as number;
      if (pixel === last?.[at]) continue;
      if (!this.#nearest.has(pixel))
        this.#nearest.set(
          pixel,
          nearestColorIndex(this.#palette, [...rgba.subarray(4 * at, 4 * at + 3)]),
        );
      indexes[at] = this.#nearest.get(pixel) as number;
    }
    this.#encoder.writeFrame(indexes, this.size.width, this.size.height, {
      palette: last ? undefined : tableOf(this.#palette),
      delay: milliseconds,
      transparent: last !== undefined,
      transparentIndex: UNCHANGED,
      dispose: KEEP,
    });
    this.#last = pixels;
  }

  bytes(): Uint8Array<ArrayBuffer> {
    this.#encoder.finish();
    return this.#encoder.bytes();
  }
}
