import { type Brush, type Drawing, heightOf, isSticker, type Mark, type Stroke, WIDTH } from './drawing';
import { backdropImage, paper, stickerImage } from './pictures';

/** The width of a canvas, on screen and in the finished picture. */
export const PIXELS = 1200;
const QUALITY = 0.92;
const THICKNESS: Record<Brush, number> = { crayon: 20, brush: 64, rainbow: 48, eraser: 80 };
/** In degrees of hue, for each thousandth of the sheet that the finger travels. */
const RAINBOW_TURN = 0.45;

/** Paints a stroke from its point number `from` on. One point makes a dot. */
export function paintStroke(pen: CanvasRenderingContext2D, stroke: Stroke, from = 0): void {
  const { brush, colour, points } = stroke;
  const point = (at: number): [number, number] => [points[2 * at] ?? 0, points[2 * at + 1] ?? 0];
  pen.save();
  Object.assign(pen, { lineWidth: THICKNESS[brush], lineCap: 'round', strokeStyle: colour });
  if (brush === 'eraser') pen.globalCompositeOperation = 'destination-out';
  let travelled = 0;
  for (let at = 0; 2 * at < points.length; at++) {
    const [[x0, y0], [x, y]] = [point(Math.max(0, at - 1)), point(at)];
    travelled += Math.hypot(x - x0, y - y0);
    if (at < from) continue;
    if (brush === 'rainbow') pen.strokeStyle = `hsl(${travelled * RAINBOW_TURN}, 90%, 58%)`;
    pen.beginPath();
    pen.moveTo(x0, y0);
    // A canvas leaves out a line of no length.
    pen.lineTo(x + 0.01, y);
    pen.stroke();
  }
  pen.restore();
}

/** Fetches these marks' stickers, and gives the way to paint them all at once. */
export async function painterOf(marks: Mark[]): Promise<(pen: CanvasRenderingContext2D) => void> {
  const images = await Promise.all(
    marks.map((mark) => (isSticker(mark) ? stickerImage(mark.sticker) : null)),
  );
  return (pen) =>
    marks.forEach((mark, at) => {
      const image = images[at];
      if (!isSticker(mark)) paintStroke(pen, mark);
      else if (image)
        pen.drawImage(image, mark.x - mark.size / 2, mark.y - mark.size / 2, mark.size, mark.size);
    });
}

/** The finished JPEG. Undefined while one of its pictures cannot be fetched. */
export async function pictureOf(drawing: Drawing): Promise<Blob | undefined> {
  const height = heightOf(drawing);
  const [sheet, marks] = [paper(PIXELS, height), paper(PIXELS, height)];
  try {
    if (drawing.backdrop) sheet.drawImage(await backdropImage(drawing.backdrop), 0, 0, WIDTH, height);
    // On a layer of their own, where the eraser spares the backdrop.
    marks.clearRect(0, 0, WIDTH, height + 1);
    (await painterOf(drawing.marks))(marks);
  } catch {
    return undefined;
  }
  sheet.drawImage(marks.canvas, 0, 0, WIDTH, height);
  return new Promise((done) => sheet.canvas.toBlob((jpeg) => done(jpeg ?? undefined), 'image/jpeg', QUALITY));
}
