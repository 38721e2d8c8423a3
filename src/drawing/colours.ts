export interface Swatch {
  readonly fill: string;
  /** For text on the fill, at a contrast of 4.5 or more. */
  readonly ink: string;
}

const DARK_INK = '#0b0e14';
const LIGHT_INK = '#ffffff';

/** Okabe and Ito's palette, which colour-blind people can tell apart, with a violet for its black. */
const SWATCHES: readonly Swatch[] = [
  { fill: '#e69f00', ink: DARK_INK },
  { fill: '#56b4e9', ink: DARK_INK },
  { fill: '#009e73', ink: DARK_INK },
  { fill: '#f0e442', ink: DARK_INK },
  { fill: '#0072b2', ink: LIGHT_INK },
  { fill: '#d55e00', ink: DARK_INK },
  { fill: '#cc79a7', ink: DARK_INK },
  { fill: '#5d3a9b', ink: LIGHT_INK },
];

const NO_DISK: Swatch = { fill: '#b9c0cc', ink: DARK_INK };

/** The colour of disk n, and of the frames and nodes for n. It repeats, so neighbours differ. */
export function swatchOf(n: number): Swatch {
  return SWATCHES[(n - 1) % SWATCHES.length] ?? NO_DISK;
}
