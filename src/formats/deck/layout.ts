// Where the parts of a slide go, in HTML and in PowerPoint alike.
import type { Size } from '../../drawing/marks';
import type { Theme } from '../../drawing/palette';
import { wrapped } from '../../drawing/text';
import { screenPicture } from '../../subjects/pictures/screen';
import type { Markup } from '../pictures/markup';
import { writeSvg } from '../pictures/svg-writer';
import { captionOf, sceneOn, type Page } from './pages';

/** In pixels, as all lengths here are. */
export const SLIDE = { width: 1280, height: 720 };

export interface Box extends Size {
  readonly x: number;
  readonly y: number;
}

export interface TextBox extends Box {
  readonly text: string;
  readonly fontSize: number;
}

export interface Slide {
  readonly title: TextBox;
  readonly place: TextBox;
  readonly picture: Box & { readonly svg: Markup; readonly description: string };
  readonly sentence: TextBox;
  /** Its text is Markdown, and its `question` follows that. */
  readonly note?: TextBox & { readonly question?: string };
}

export const NOTE_LEADING = 1.3;
/** Between the paragraphs of a note, in ems. */
export const NOTE_GAP = 0.6;
const [MARGIN, GAP] = [32, 24];
const [TOP, BODY_TOP, SENTENCE_HEIGHT, BOTTOM] = [18, 74, 58, 706];
const PLACE_WIDTH = 340;
export const TITLE_BOX: Box = {
  x: MARGIN,
  y: TOP,
  width: SLIDE.width - 2 * MARGIN - PLACE_WIDTH - GAP,
  height: BODY_TOP - TOP - 8,
};
/** A long note takes the wider one, rather than go below `LEGIBLE`. */
const NOTE_WIDTHS = [330, 500] as const;
const LEGIBLE = 17;
/** Prose is about this much narrower than the monospace that widths are worked out for. */
const PROSE = 0.92;

function heightOf(text: string, width: number, fontSize: number): number {
  const rowsOf = (line: string): number => {
    if (!line.trim()) return NOTE_GAP / NOTE_LEADING;
    const indent = /^\s*([-*+>]|\d+[.)])\s/.test(line) ? fontSize : 0;
    return wrapped(
      line,
      width - indent,
      fontSize * (/^[ -~]*$/.test(line) && !line.includes('`') ? PROSE : 1),
    ).length;
  };
  return text.split('\n').reduce((rows, line) => rows + rowsOf(line), 0) * fontSize * NOTE_LEADING;
}

/** A text in the largest type, up to `most`, that its box holds. */
export function fitted(text: string, box: Box, most: number): TextBox {
  let fontSize = most;
  while (fontSize > 1 && heightOf(text, box.width, fontSize) > box.height) fontSize--;
  return { ...box, text, fontSize };
}

function noteOf({ note, question }: Page): Slide['note'] {
  const whole = [note.trim(), question].filter(Boolean).join('\n\n');
  if (!whole) return undefined;
  const [narrow, wide] = NOTE_WIDTHS.map((width) =>
    fitted(whole, { x: MARGIN, y: BODY_TOP, width, height: BOTTOM - BODY_TOP - GAP }, 24),
  ) as [TextBox, TextBox];
  return { ...(narrow.fontSize < LEGIBLE ? wide : narrow), text: note, question };
}

export function slideOf(page: Page, theme: Theme): Slide {
  const scene = sceneOn(page);
  const { sentence, place } = captionOf(page, scene);
  const note = noteOf(page);
  const [x, right] = [note ? note.x + note.width + GAP : MARGIN, SLIDE.width - MARGIN];
  const room = {
    x,
    y: BODY_TOP,
    width: right - x,
    height: BOTTOM - BODY_TOP - SENTENCE_HEIGHT - 4,
  };
  const picture = screenPicture(scene, { ...room, top: page.top, golden: page.golden });
  return {
    title: fitted(page.title, TITLE_BOX, 34),
    place: fitted(place, { ...TITLE_BOX, x: right - PLACE_WIDTH, width: PLACE_WIDTH }, 15),
    picture: {
      ...room,
      svg: writeSvg(picture, page.title, theme),
      description: sentence || page.title,
    },
    sentence: fitted(
      sentence,
      { ...room, y: BOTTOM - SENTENCE_HEIGHT, height: SENTENCE_HEIGHT },
      22,
    ),
    note,
  };
}
