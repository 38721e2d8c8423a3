import type { Group, Mark, Picture } from '../../drawing/marks';
import { COLOURS, FONTS, inTheme, type Theme } from '../../drawing/palette';
import { LOOKS } from '../../drawing/roles';
import { element, type Markup } from './markup';

/** Slide programs read no CSS, so a mark's look goes into plain attributes. */
function lookOf({ roles }: Mark, theme: Theme): Record<string, string | number> {
  const looks = LOOKS.filter(([name]) => roles.some((role) => role === name));
  return Object.fromEntries(
    looks
      .flatMap(([, look]) => Object.entries(look))
      .map(([key, value]) => [key, typeof value === 'object' ? inTheme(value, theme) : value]),
  );
}

function write(mark: Mark | Group, theme: Theme): Markup {
  if ('marks' in mark) {
    const { x, y, scale } = mark;
    const transform = `translate(${x.toFixed(2)} ${y.toFixed(2)})${scale ? ` scale(${scale.toFixed(3)})` : ''}`;
    return element(
      'g',
      { transform },
      mark.marks.map((inner) => write(inner, theme)),
    );
  }
  const look = { ...lookOf(mark, theme), ...mark.paint };
  if (mark.shape === 'path') return element('path', { d: mark.d, ...look });
  const { x, y } = mark;
  if (mark.shape === 'label')
    return element('text', { x, y, 'font-size': mark.size, ...look }, mark.text);
  return element('rect', {
    x,
    y,
    width: mark.width,
    height: mark.height,
    rx: mark.radius,
    ...look,
  });
}

export function writeSvg(picture: Picture, title: string, theme: Theme): Markup {
  const size = { width: Math.ceil(picture.width), height: Math.ceil(picture.height) };
  return element(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      ...size,
      viewBox: `0 0 ${size.width} ${size.height}`,
      role: 'img',
      'font-family': FONTS.mono,
    },
    element('title', {}, title),
    picture.description !== undefined && element('desc', {}, picture.description),
    element('rect', { ...size, fill: inTheme(COLOURS.surface, theme) }),
    write(picture, theme),
  );
}
