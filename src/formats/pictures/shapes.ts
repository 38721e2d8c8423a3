import { swatchOf } from '../../drawing/colours';
import type { Size } from '../../drawing/towers';
import { element, type Content, type Markup } from './markup';

/*
 * Pictures go into slide programs and onto paper, so they take the light theme, and use plain
 * attributes where the app uses CSS.
 */
export const PAPER = {
  surface: '#ffffff',
  sunken: '#f1f3f8',
  outline: '#818a9e',
  ink: '#191d2a',
  muted: '#545d72',
  accent: '#3847d1',
  accentSoft: '#e6e9ff',
  highlight: '#fff3c9',
  success: '#0b6b47',
  successSoft: '#e1f5ec',
  danger: '#b8202b',
  dangerSoft: '#fdebec',
} as const;

/** The look of a space to write in. */
export const BLANK = { fill: 'none', stroke: PAPER.outline };

export const SANS = "system-ui, 'Segoe UI', 'Noto Sans', Arial, sans-serif";
export const MONO = "Menlo, Consolas, 'DejaVu Sans Mono', 'Liberation Mono', monospace";

export interface Picture extends Size {
  readonly content: Content;
}

export type Look = Readonly<Record<string, string | number | undefined>>;

/** A rounded box, given its centre. */
export function box(x: number, y: number, { width, height }: Size, rx: number, look: Look): Markup {
  return element('rect', { x: x - width / 2, y: y - height / 2, width, height, rx, ...look });
}

/** A line of text, centred on a point unless `look` anchors it otherwise. */
export function label(x: number, y: number, text: string, size: number, look: Look): Markup {
  const place = { x, y: y + size * 0.35, 'font-size': size, 'text-anchor': 'middle' };
  return element('text', { ...place, ...look }, text);
}

export function badge(x: number, y: number, disk: number, width: number): Content {
  const { fill, ink } = swatchOf(disk);
  return [
    box(x, y, { width, height: 18 }, 9, { fill }),
    label(x, y, String(disk), 12, { fill: ink, 'font-weight': 700 }),
  ];
}

export function svgElement({ width, height, content }: Picture, title: string): Markup {
  const size = { width: Math.ceil(width), height: Math.ceil(height) };
  return element(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      ...size,
      viewBox: `0 0 ${size.width} ${size.height}`,
      role: 'img',
      'font-family': MONO,
    },
    element('title', {}, title),
    element('rect', { ...size, fill: PAPER.surface }),
    content,
  );
}
