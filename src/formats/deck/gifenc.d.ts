// The package has no types of its own. These are for the parts that are used.
declare module 'gifenc' {
  export type Palette = number[][];

  export function quantize(rgba: Uint8ClampedArray, colours: number): Palette;
  export function nearestColorIndex(palette: Palette, colour: number[]): number;
  export function GIFEncoder(): {
    writeFrame(
      indexes: Uint8Array,
      width: number,
      height: number,
      options: {
        palette?: Palette;
        delay: number;
        transparent: boolean;
        transparentIndex: number;
        dispose: number;
      },
    ): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
