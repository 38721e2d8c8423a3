export const THEMES = ['light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

export type Colour = readonly [light: string, dark: string];

/** The page has each of these as a CSS variable. */
export const COLOURS = {
  page: ['#eef0f5', '#0e1118'],
  surface: ['#ffffff', '#181c27'],
  sunken: ['#f1f3f8', '#222736'],
  line: ['#d9dde7', '#2f3648'],
  outline: ['#818a9e', '#707b94'],
  ink: ['#191d2a', '#e9ecf4'],
  muted: ['#545d72', '#a6afc3'],
  accent: ['#3847d1', '#9aa8ff'],
  'accent-ink': ['#ffffff', '#10142b'],
  'accent-soft': ['#e6e9ff', '#272e55'],
  danger: ['#b8202b', '#ff9a9a'],
  'danger-soft': ['#fdebec', '#42222a'],
  success: ['#0b6b47', '#6fdcae'],
  'success-soft': ['#e1f5ec', '#17382d'],
  highlight: ['#fff3c9', '#3d3413'],
  changed: ['#ffdf7e', '#6b5410'],
  rewired: ['#c96a00', '#ffc247'],
  // It crosses swatches, on which the dark theme's accent would be lost.
  trail: ['#3847d1', '#3355ff'],
  keyword: ['#8226a8', '#dba3f7'],
  literal: ['#0a6650', '#7bdcc0'],
} as const satisfies Record<string, Colour>;

export const FONTS = {
  sans: "system-ui, -apple-system, 'Segoe UI', Roboto, 'Noto Sans', sans-serif",
  mono: "ui-monospace, 'SF Mono', 'Cascadia Mono', Consolas, 'DejaVu Sans Mono', 'Liberation Mono', monospace",
};

const [DARK_INK, LIGHT_INK] = ['#0b0e14', '#ffffff'];

/**
 * Okabe and Ito's palette, which colour-blind people can tell apart, with a violet for its black.
 * Each `ink` has a contrast of 4.5 or more on its `fill`. The first is for a call with no disk.
 */
export const SWATCHES = [
  { fill: '#b9c0cc', ink: DARK_INK },
  { fill: '#e69f00', ink: DARK_INK },
  { fill: '#56b4e9', ink: DARK_INK },
  { fill: '#009e73', ink: DARK_INK },
  { fill: '#f0e442', ink: DARK_INK },
  { fill: '#0072b2', ink: LIGHT_INK },
  { fill: '#d55e00', ink: DARK_INK },
  { fill: '#cc79a7', ink: DARK_INK },
  { fill: '#5d3a9b', ink: LIGHT_INK },
];

/** The disks of the legend. */
export const GOLD = { fill: '#e9b930', ink: '#2b2000' };

/** Which swatch disk n has, and the frames and nodes for n. They repeat, so neighbours differ. */
export function swatchOf(n: number): number {
  return n < 1 ? 0 : 1 + ((n - 1) % (SWATCHES.length - 1));
}

export function inTheme([light, dark]: Colour, theme: Theme): string {
  return theme === 'light' ? light : dark;
}
