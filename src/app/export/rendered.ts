// The formats whose pictures are pixels, and which so need a browser. Their libraries load on first use.
import type { Theme } from '../../drawing/palette';
import { drawShot, FRAME, type Shot } from '../../formats/deck/film';
import { slideOf } from '../../formats/deck/layout';
import type { Page } from '../../formats/deck/pages';
import { samplesOf } from '../../trace/lists';
import type { Language } from '../../wording';
import { imageOf, pngOf } from './png';

/** A slide's picture is then as sharp as a screen 2,560 pixels wide. */
const DECK_SCALE = 2;
const DECK_TYPE = 'application/vnd.openxmlformats-officedocument.presentationml.presentation';
/** So many frames, spread over a film, choose its colours. */
const SAMPLED_FRAMES = 4;

function addressOf(blob: Blob): Promise<string> {
  const reader = new FileReader();
  reader.readAsDataURL(blob);
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = reject;
  });
}

export async function* writeDeck(
  pages: readonly Page[],
  title: string,
  theme: Theme,
  language: Language,
): AsyncGenerator<number, Blob> {
  yield 0;
  const { Deck } = await import('../../formats/deck/powerpoint');
  const deck = new Deck(title, theme, language);
  for (const [index, page] of pages.entries()) {
    const slide = slideOf(page, theme);
    deck.add(slide, await addressOf(await pngOf(slide.picture.svg.text, DECK_SCALE)));
    yield (index + 1) / (pages.length + 1);
  }
  return new Blob([await deck.bytes()], { type: DECK_TYPE });
}

export const heightFor = (width: number): number => (width * FRAME.height) / FRAME.width;

function contextOf(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('The browser has no canvas of this size');
  return context;
}

export async function* writeAnimation(
  shots: readonly Shot[],
  width: number,
  theme: Theme,
): AsyncGenerator<number, Blob> {
  yield 0;
  const { Gif } = await import('../../formats/deck/gif');
  const height = heightFor(width);
  const samples = contextOf(FRAME.width, FRAME.height * SAMPLED_FRAMES);
  for (const [sample, shot] of samplesOf(shots, SAMPLED_FRAMES).entries()) {
    samples.drawImage(await imageOf(drawShot(shot, theme)), 0, sample * FRAME.height);
  }
  const gif = new Gif(
    { width, height },
    samples.getImageData(0, 0, FRAME.width, samples.canvas.height).data,
    theme,
  );
  const context = contextOf(width, height);
  for (const [index, shot] of shots.entries()) {
    yield index / shots.length;
    context.drawImage(await imageOf(drawShot(shot, theme)), 0, 0, width, height);
    gif.add(context.getImageData(0, 0, width, height).data, shot.duration);
  }
  return new Blob([gif.bytes()], { type: 'image/gif' });
}
