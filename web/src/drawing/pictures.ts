// The pictures of a drawing, as a canvas takes them.

import { transport } from '../net/transport';
import { iconAddress, unframedAddress } from '../ui/art';
import { type Backdrop, WIDTH } from './drawing';

/** Of a photo's longest side. It must fit in the browser's storage with the rest of the draft. */
const PHOTO_PIXELS = 1400;
const PHOTO_QUALITY = 0.85;
/** A panorama would leave no sheet to draw on. */
const LONGEST_RATIO = 2;

const loaded = new Map<string, Promise<HTMLImageElement>>();

async function decode(source: Blob | string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = typeof source === 'string' ? source : URL.createObjectURL(source);
  await image.decode();
  return image;
}

async function fetchSvg(address: string): Promise<HTMLImageElement> {
  const response = await transport.fetch(address);
  // Firefox draws nothing of an SVG that has no size of its own.
  const square = 'width="1000" height="1000" preserveAspectRatio="xMidYMid slice"';
  const svg = (await response.text()).replace('<svg ', `<svg ${square} `);
  return decode(new Blob([svg], { type: 'image/svg+xml' }));
}

function load(address: string): Promise<HTMLImageElement> {
  let image = loaded.get(address);
  if (!image) {
    loaded.set(address, (image = fetchSvg(address)));
    image.catch(() => loaded.delete(address));
  }
  return image;
}

export const stickerImage = (name: string): Promise<HTMLImageElement> => load(iconAddress(name));

export const backdropImage = (backdrop: Backdrop): Promise<HTMLImageElement> =>
  'photo' in backdrop
    ? decode(backdrop.photo)
    : load(unframedAddress({ kind: 'place', picture: backdrop.scene }));

/** White, with a pen that counts in thousandths of its width. */
export function paper(pixels: number, height: number): CanvasRenderingContext2D {
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [pixels, Math.round((pixels * height) / WIDTH)];
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.scale(pixels / WIDTH, pixels / WIDTH);
  return pen;
}

/** Undefined if this browser cannot read it. Nothing of the file is kept but its pixels. */
export async function asBackdrop(photo: Blob): Promise<Backdrop | undefined> {
  const image = await decode(photo).catch(() => undefined);
  if (!image) return undefined;
  const ratio = image.naturalHeight / image.naturalWidth || 1;
  const height = Math.round(WIDTH * Math.min(LONGEST_RATIO, Math.max(1 / LONGEST_RATIO, ratio)));
  const pen = paper(Math.round((PHOTO_PIXELS * WIDTH) / Math.max(WIDTH, height)), height);
  const width = Math.min(WIDTH, height / ratio);
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(image, (WIDTH - width) / 2, (height - width * ratio) / 2, width, width * ratio);
  URL.revokeObjectURL(image.src);
  return { photo: pen.canvas.toDataURL('image/jpeg', PHOTO_QUALITY), height };
}
