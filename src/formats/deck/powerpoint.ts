import JSZip from 'jszip';
import PptxGenJS from 'pptxgenjs';
import { COLOURS, inTheme, type Theme } from '../../drawing/palette';
import type { Language } from '../../wording';
import { writable } from '../pictures/markup';
import { NOTE_GAP, SLIDE, TITLE_BOX, type Box, type Slide, type TextBox } from './layout';
import { paragraphsOf, type Paragraph } from './note-runs';

const MASTER = 'Impera';
const PIXELS_PER_INCH = 96;
const POINTS_PER_PIXEL = 0.75;
/** pptxgenjs writes a paragraph's properties again before each later run, which the standard forbids. */
const REPEATED_PROPERTIES = /(?<=<\/a:r>|<a:br\/>)<a:pPr\b.*?<\/a:pPr>/g;
/** It also declares a master for each slide, though it writes only one. */
const PART = /<Override PartName="\/([^"]+)"[^>]*>/g;
const LOCALES: Record<Language, string> = { en: 'en-GB', ro: 'ro-RO', ko: 'ko-KR' };

function inInches({ x, y, width, height }: Box): Record<'x' | 'y' | 'w' | 'h', number> {
  return {
    x: x / PIXELS_PER_INCH,
    y: y / PIXELS_PER_INCH,
    w: width / PIXELS_PER_INCH,
    h: height / PIXELS_PER_INCH,
  };
}

function textOf({ runs, level, marker }: Paragraph, fontSize: number): PptxGenJS.TextProps[] {
  const indent = 1.3 * fontSize;
  const numbered =
    typeof marker === 'number' && ({ type: 'number', numberStartAt: marker } as const);
  const layout = {
    bullet: marker !== undefined && { indent, ...numbered },
    indentLevel: Math.max(level - Number(marker !== undefined), 0),
    paraSpaceAfter: (marker === undefined ? NOTE_GAP : NOTE_GAP / 3) * fontSize,
  };
  return runs.map(({ text, options }, at) => ({
    text: writable(text),
    options: { ...options, ...(at === 0 && layout), breakLine: at === runs.length - 1 },
  }));
}

/** A 16:9 deck. Its titles and notes are text, and only the views are a picture. */
export class Deck {
  readonly #file = new PptxGenJS();

  constructor(
    title: string,
    private readonly theme: Theme,
    private readonly language: Language,
  ) {
    const { w: width, h: height } = inInches({ x: 0, y: 0, ...SLIDE });
    this.#file.defineLayout({ name: 'wide', width, height });
    Object.assign(this.#file, {
      layout: 'wide',
      title: writable(title),
      subject: '',
      author: '',
      company: '',
    });
    // With a placeholder, a title shows in the outline and to a screen reader.
    const options = {
      ...inInches(TITLE_BOX),
      name: 'title',
      type: 'title',
      align: 'left',
      valign: 'middle',
      margin: 0,
    } as const;
    this.#file.defineSlideMaster({
      title: MASTER,
      background: { color: this.#colourOf('surface') },
      objects: [{ placeholder: { options, text: '' } }],
    });
  }

  /** `png` is the slide's picture, as a data address. */
  add({ title, place, picture, sentence, note }: Slide, png: string): void {
    const slide = this.#file.addSlide({ masterName: MASTER });
    slide.addText(writable(title.text), {
      ...this.#lookOf(title, 'accent'),
      placeholder: 'title',
      bold: true,
    });
    if (note) {
      const look = this.#lookOf(note, 'ink');
      const question = note.question
        ? [{ level: 0, runs: [{ text: note.question, options: { italic: true } }] }]
        : [];
      const paragraphs = [...paragraphsOf(note.text), ...question];
      slide.addText(
        paragraphs.flatMap((each) => textOf(each, look.fontSize)),
        { ...look, valign: 'top' },
      );
    }
    slide.addImage({ ...inInches(picture), data: png, altText: writable(picture.description) });
    if (sentence.text) slide.addText(writable(sentence.text), this.#lookOf(sentence, 'ink'));
    if (place.text) slide.addText(place.text, { ...this.#lookOf(place, 'muted'), align: 'right' });
  }

  async bytes(): Promise<ArrayBuffer> {
    const zip = await JSZip.loadAsync(
      (await this.#file.write({ outputType: 'arraybuffer' })) as ArrayBuffer,
    );
    for (const slide of zip.file(/^ppt\/slides\/slide/))
      zip.file(slide.name, (await slide.async('string')).replace(REPEATED_PROPERTIES, ''));
    for (const types of zip.file(/^\[Content_Types]/))
      zip.file(
        types.name,
        (await types.async('string')).replace(PART, (tag, name: string) =>
          zip.file(name) ? tag : '',
        ),
      );
    return zip.generateAsync({ type: 'arraybuffer' });
  }

  #colourOf(name: keyof typeof COLOURS): string {
    return inTheme(COLOURS[name], this.theme).slice(1);
  }

  #lookOf(
    box: TextBox,
    colour: keyof typeof COLOURS,
  ): PptxGenJS.TextPropsOptions & { fontSize: number } {
    const fontSize = box.fontSize * POINTS_PER_PIXEL;
    return {
      ...inInches(box),
      fontSize,
      color: this.#colourOf(colour),
      lang: LOCALES[this.language],
      margin: 0,
      valign: 'middle',
    };
  }
}
