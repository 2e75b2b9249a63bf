<!-- The paper. Each finger paints a stroke, or with no brush, drags a sticker. -->
<script lang="ts">
  import { iconUrl, unframedUrl } from '../ui/art';
  import type { Brush, Drawing, Mark, Sticker, Stroke } from './drawing';
  import { heightOf, moved, stickerAt, WIDTH, withMark, without } from './drawing';
  import { t } from './messages';
  import { painterOf, paintStroke, PIXELS } from './paint';

  interface Props {
    drawing: Drawing;
    brush: Brush | undefined;
    colour: string;
    /** The sticker that the size buttons act on. */
    chosen: Sticker | undefined;
    onchange: (drawing: Drawing) => void;
  }
  const { drawing, brush, colour, chosen, onchange }: Props = $props();

  /** A finger that trembles adds no points. */
  const LEAST_STEP = 4;

  const height = $derived(heightOf(drawing));
  const strokes: Record<number, Stroke> = {};
  let canvas: HTMLCanvasElement | undefined = $state();
  let held: { pointer: number; was: Sticker; now: Sticker; grip: [number, number] } | undefined =
    $state.raw();
  const lifted = $derived(held?.was ?? chosen);
  const afloat = $derived(held?.now ?? chosen);
  /** What the canvas shows, so that a new mark does not paint all the others again. */
  let painted: { marks: Mark[]; height: number } | undefined;

  const pen = (): CanvasRenderingContext2D => canvas?.getContext('2d') as CanvasRenderingContext2D;
  const percent = (length: number, of = WIDTH): string => `${(100 * length) / of}%`;

  $effect(() => {
    const marks = drawing.marks.filter((mark) => mark !== lifted);
    const kept = painted?.height === height && painted.marks.every((mark, at) => mark === marks[at]);
    let isWanted = true;
    painterOf(marks.slice(kept ? painted?.marks.length : 0)).then(
      (paint) => {
        if (!isWanted || !canvas) return;
        if (!kept) {
          [canvas.width, canvas.height] = [PIXELS, Math.round((PIXELS * height) / WIDTH)];
          pen().scale(PIXELS / WIDTH, PIXELS / WIDTH);
        }
        paint(pen());
        painted = { marks, height };
      },
      // A sticker could not be fetched. The next change tries again.
      () => undefined,
    );
    return () => (isWanted = false);
  });

  function placeOf({ clientX, clientY }: PointerEvent): [number, number] {
    const { left = 0, top = 0, width = 1 } = canvas?.getBoundingClientRect() ?? {};
    return [Math.round(((clientX - left) * WIDTH) / width), Math.round(((clientY - top) * WIDTH) / width)];
  }

  function press(event: PointerEvent): void {
    if (event.button !== 0) return;
    canvas?.setPointerCapture(event.pointerId);
    const [x, y] = placeOf(event);
    if (brush) return paintStroke(pen(), (strokes[event.pointerId] = { brush, colour, points: [x, y] }));
    const under = stickerAt(drawing, x, y);
    const was = under ?? chosen;
    if (!was || held) return;
    // A tap beside the chosen sticker brings it there.
    const grip: [number, number] = under ? [x - was.x, y - was.y] : [0, 0];
    held = { pointer: event.pointerId, was, now: moved(drawing, was, x - grip[0], y - grip[1]), grip };
  }

  function drag(event: PointerEvent): void {
    const [[x, y], stroke] = [placeOf(event), strokes[event.pointerId]];
    if (held?.pointer === event.pointerId)
      held = { ...held, now: moved(drawing, held.was, x - held.grip[0], y - held.grip[1]) };
    const [lastX = x, lastY = y] = stroke?.points.slice(-2) ?? [];
    if (stroke && Math.hypot(x - lastX, y - lastY) >= LEAST_STEP)
      paintStroke(pen(), stroke, stroke.points.push(x, y) / 2 - 1);
  }

  function release({ pointerId }: PointerEvent): void {
    const stroke = strokes[pointerId];
    Reflect.deleteProperty(strokes, pointerId);
    if (stroke) onchange(withMark(drawing, stroke));
    if (held?.pointer !== pointerId) return;
    onchange(withMark(without(drawing, held.was), held.now));
    held = undefined;
  }
</script>

<div class="sheet" style:--ratio={WIDTH / height} role="img" aria-label={t.sheet}>
  {#if drawing.backdrop}
    {const backdrop = $derived(drawing.backdrop)}
    <img
      src={'photo' in backdrop ? backdrop.photo : unframedUrl({ kind: 'place', picture: backdrop.scene })}
      alt=""
    />
  {/if}
  <canvas bind:this={canvas} onpointerdown={press} onpointermove={drag} onlostpointercapture={release}
  ></canvas>
  {#if afloat}
    <img
      class="afloat"
      src={iconUrl(afloat.sticker)}
      alt=""
      style:left={percent(afloat.x)}
      style:top={percent(afloat.y, height)}
      style:width={percent(afloat.size)}
    />
  {/if}
</div>

<style>
  .sheet {
    position: relative;
    width: min(100cqw, 100cqh * var(--ratio));
    aspect-ratio: var(--ratio);
    overflow: hidden;
    border-radius: 14px;
    background: #fff;
    box-shadow: 0 4px 18px #2a254040;
  }
  canvas,
  img {
    position: absolute;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
  canvas {
    cursor: crosshair;
    touch-action: none;
  }
  .afloat {
    height: auto;
    aspect-ratio: 1;
    border-radius: 12px;
    outline: 3px dashed #2a254099;
    translate: -50% -50%;
    pointer-events: none;
  }
</style>
