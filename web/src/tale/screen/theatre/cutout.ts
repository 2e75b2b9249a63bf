// Finds the edges of a figure, so that any drawing stands on the floor and holds things in its hands.

/** Across and down from the top left of a cutout, as shares of its width and height. */
export type Point = [x: number, y: number];

export interface Cutout {
  url: string;
  /** Of what is drawn, in the units of a card, which is 252 wide. */
  width: number;
  height: number;
  /** The whole picture, and how far into it the drawing starts. */
  sheet: { side: number; left: number; top: number };
  /** In front, then behind. */
  hands: [Point, Point];
}

const GRID = 160;
const SOLID = 24;
/** Hands are looked for between these shares of the height. */
const ARMS = [0.3, 0.55] as const;

export const addressOf = (svg: string): string =>
  URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));

function solidPoints(image: HTMLImageElement): Point[] {
  const canvas = Object.assign(document.createElement('canvas'), { width: GRID, height: GRID });
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  pen?.drawImage(image, 0, 0, GRID, GRID);
  const pixels = pen?.getImageData(0, 0, GRID, GRID).data ?? [];
  const points: Point[] = [];
  for (let at = 0; at < GRID * GRID; at++)
    if ((pixels[4 * at + 3] ?? 0) > SOLID) points.push([at % GRID, Math.floor(at / GRID)]);
  return points.length > 0 ? points : [[0, 0]];
}

const least = (points: Point[], measure: (point: Point) => number): Point =>
  points.reduce((best, point) => (measure(point) < measure(best) ? point : best));

export async function cutOut(svg: string): Promise<Cutout> {
  const image = Object.assign(new Image(), { src: addressOf(svg) });
  await image.decode();
  const points = solidPoints(image);
  const [left, top] = [least(points, ([x]) => x)[0], least(points, ([, y]) => y)[1]];
  const width = least(points, ([x]) => -x)[0] + 1 - left;
  const height = least(points, ([, y]) => -y)[1] + 1 - top;
  const shares = points.map(([x, y]): Point => [(x - left) / width, (y - top) / height]);
  const offArms = (y: number): number => Number(y < ARMS[0] || y > ARMS[1]);
  const unit = image.naturalWidth / GRID;
  return {
    url: image.src,
    width: width * unit,
    height: height * unit,
    sheet: { side: image.naturalWidth, left: left * unit, top: top * unit },
    hands: [least(shares, ([x, y]) => offArms(y) - x), least(shares, ([x, y]) => offArms(y) + x)],
  };
}
