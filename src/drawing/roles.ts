import { rgb } from 'd3-color';
import { COLOURS, FONTS, SWATCHES, type Colour } from './palette';

/** SVG's presentation attributes, which are CSS properties too. */
export type Look = Readonly<Record<string, string | number | Colour>>;

const { surface, sunken, outline, ink, muted, accent, danger, success } = COLOURS;
const STROKE = { 'stroke-width': 2.5, 'stroke-linecap': 'round', 'stroke-linejoin': 'round' };

const NAMED = {
  box: { fill: surface },
  label: { fill: ink, 'text-anchor': 'middle' },
  path: { fill: 'none' },
  outlined: { stroke: outline },
  panel: { stroke: COLOURS.line },
  finished: { fill: sunken },
  waiting: { stroke: accent, 'stroke-width': 2 },
  running: { fill: accent, stroke: accent, 'stroke-width': 2 },
  future: { 'stroke-opacity': 0.6, 'stroke-dasharray': '3 3' },
  repeated: { fill: COLOURS.highlight },
  remembered: { fill: COLOURS['success-soft'], stroke: success, 'stroke-width': 2 },
  gap: { 'stroke-dasharray': '1 4', 'stroke-linecap': 'round' },
  current: { fill: COLOURS['accent-soft'] },
  selected: { fill: COLOURS['accent-soft'], 'stroke-dasharray': '6 3' },
  lit: { stroke: accent, 'stroke-width': 3 },
  sign: { stroke: muted, 'stroke-width': 1.5 },
  wood: { ...STROKE, stroke: outline, 'stroke-width': 4 },
  parted: { stroke: surface },
  changed: { stroke: ink, 'stroke-width': 1.5 },
  wrong: { stroke: danger, 'stroke-width': 3, 'stroke-dasharray': '6 3' },
  arrow: { ...STROKE, stroke: accent },
  illegal: { stroke: danger },
  unmade: { 'stroke-dasharray': '6 5' },
  cross: { ...STROKE, stroke: surface },
  dim: { fill: sunken, 'stroke-opacity': 0.5 },
  cleared: { fill: sunken, stroke: sunken },
  greyed: { opacity: 0.55 },
  read: { stroke: ink, 'stroke-width': 1.8 },
  hit: { stroke: success, 'stroke-width': 3 },
  struck: { stroke: danger, 'stroke-width': 2 },
  rewired: { ...STROKE, stroke: COLOURS.rewired, 'stroke-width': 3.5 },
  trail: { ...STROKE, stroke: COLOURS.trail, 'stroke-width': 5, 'stroke-opacity': 0.45 },
  glow: { ...STROKE, stroke: accent, 'stroke-width': 9, 'stroke-opacity': 0.22 },
  dotted: { 'stroke-linecap': 'round' },
  penned: { ...STROKE, stroke: ink },
  haloed: {
    stroke: surface,
    'stroke-width': 4,
    'paint-order': 'stroke',
    'stroke-linejoin': 'round',
  },
  success: { fill: success },
  'success-soft': { fill: COLOURS['success-soft'] },
  danger: { fill: danger },
  'danger-soft': { fill: COLOURS['danger-soft'] },
  muted: { fill: muted },
  accent: { fill: accent },
  hollow: { fill: 'none' },
  inked: { fill: ink },
  done: { fill: outline, opacity: 0.75 },
  'to-come': { fill: outline, opacity: 0.3 },
  written: { fill: COLOURS.changed, stroke: ink, 'stroke-width': 1.5 },
  pale: { opacity: 0.45 },
  fine: { 'stroke-width': 1 },
  heavy: { 'stroke-width': 4 },
  'even-odd': { 'fill-rule': 'evenodd' },
  reversed: { fill: surface },
  bold: { 'font-weight': 700 },
  prose: { 'font-family': FONTS.sans },
  start: { 'text-anchor': 'start' },
  end: { 'text-anchor': 'end' },
} satisfies Record<string, Look>;

/** What a mark is, or what state it shows. The numbered ones are for swatches. */
export type Role = keyof typeof NAMED | `${'swatch' | 'ink' | 'faded'}-${number}`;

/** How much of its colour a dimmed disk keeps. */
const FADED = 0.26;

function faded(fill: string, under: string): string {
  const [top, bottom] = [rgb(fill), rgb(under)];
  const mix = (part: 'r' | 'g' | 'b'): number => top[part] * FADED + bottom[part] * (1 - FADED);
  return rgb(mix('r'), mix('g'), mix('b')).formatHex();
}

/** How each role looks, on the screen and in a file. Where a mark's roles differ, the later one here wins. */
export const LOOKS: readonly (readonly [role: string, look: Look])[] = [
  ...Object.entries(NAMED),
  ...SWATCHES.flatMap(({ fill, ink }, swatch): [Role, Look][] => [
    [`swatch-${swatch}`, { fill }],
    [`ink-${swatch}`, { fill: ink }],
    [`faded-${swatch}`, { fill: [faded(fill, surface[0]), faded(fill, surface[1])] }],
  ]),
];
