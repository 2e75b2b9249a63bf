// The browser cuts a picture's square, so any format that it can draw will do, and no metadata is sent.

/** Twice what the server keeps: it shrinks more smoothly than some browsers. */
const MOST_PIXELS = 1536;
/** An SVG may declare any size, however small. */
const LEAST_PIXELS = 768;
const QUALITY = 0.95;

export type Pair = { x: number; y: number };

/** `start` and `size` place the picture, in sides of the square. Null if the browser will not give its pixels. */
export async function squareOf(image: HTMLImageElement, start: Pair, size: Pair): Promise<Blob | null> {
  const side = Math.min(MOST_PIXELS, Math.max(LEAST_PIXELS, Math.ceil(image.naturalWidth / size.x)));
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const pen = canvas.getContext('2d');
  if (!pen) return null;
  try {
    pen.fillStyle = '#fff';
    pen.fillRect(0, 0, side, side);
    pen.drawImage(image, start.x * side, start.y * side, size.x * side, size.y * side);
    return await new Promise((done) => canvas.toBlob(done, 'image/jpeg', QUALITY));
  } catch {
    return null;
  }
}
