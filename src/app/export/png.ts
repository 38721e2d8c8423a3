/** Sharp on a projector. */
const SCALE = 3;
/** The largest canvas that iOS allows has this area; desktops allow this side. */
const MAX_AREA = 4096 ** 2;
const MAX_SIDE = 16_384;

export function svgAddress(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

export async function imageOf(svg: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: svgAddress(svg) });
  await image.decode();
  return image;
}

export async function pngOf(svg: string, wanted = SCALE): Promise<Blob> {
  const image = await imageOf(svg);
  const { width, height } = image;
  const scale = Math.min(
    wanted,
    Math.sqrt(MAX_AREA / (width * height)),
    MAX_SIDE / Math.max(width, height),
  );
  const canvas = new OffscreenCanvas(Math.floor(width * scale), Math.floor(height * scale));
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
