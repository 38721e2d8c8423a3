import { COLOURS, FONTS, inTheme, type Theme } from '../../drawing/palette';
import { noteHtml } from '../lesson/note';
import { element, Markup, type Content } from '../pictures/markup';
import { NOTE_GAP, NOTE_LEADING, SLIDE, type Box, type Slide } from './layout';

export function stopSlideStyle(theme: Theme): Markup {
  const colour = (name: keyof typeof COLOURS): string => inTheme(COLOURS[name], theme);
  return new Markup(`
@page { size: ${SLIDE.width}px ${SLIDE.height}px; margin: 0 }
body { margin: 0; color: ${colour('ink')}; font-family: ${FONTS.sans}; line-height: ${NOTE_LEADING}; word-break: keep-all; overflow-wrap: anywhere; print-color-adjust: exact }
section { position: relative; width: ${SLIDE.width}px; height: ${SLIDE.height}px; overflow: hidden; background: ${colour('surface')}; break-inside: avoid }
section > * { position: absolute; margin: 0; align-content: center }
section > h1, a { color: ${colour('accent')} }
small { color: ${colour('muted')}; text-align: right }
svg { display: block }
article { align-content: start }
article * { margin: 0; font-size: 1em }
article > * + * { margin-top: ${NOTE_GAP}em }
article :is(p, pre) { white-space: pre-wrap }
article :is(ul, ol) { padding-left: 1.3em }
article code { font: 0.9em ${FONTS.mono} }
article :is(blockquote, .question) { padding-left: 0.5em; border-left: 3px solid ${colour('accent')} }
@media screen { body { background: ${colour('line')} } section { margin: 0 auto 16px } }
`);
}

function boxed(name: string, box: Box & { fontSize?: number }, ...content: Content[]): Markup {
  const { x: left, y: top, width, height, fontSize } = box;
  const lengths = Object.entries({
    left,
    top,
    width,
    height,
    ...(fontSize && { 'font-size': fontSize }),
  });
  return element(
    name,
    { style: lengths.map(([key, value]) => `${key}:${value}px`).join(';') },
    content,
  );
}

export function stopSlide({ title, place, picture, sentence, note }: Slide): Markup {
  const question = note?.question && element('p', { class: 'question' }, note.question);
  return element(
    'section',
    {},
    boxed('h1', title, title.text),
    boxed('small', place, place.text),
    note && boxed('article', note, new Markup(noteHtml(note.text)), question),
    boxed('figure', picture, picture.svg),
    boxed('p', sentence, sentence.text),
  );
}
