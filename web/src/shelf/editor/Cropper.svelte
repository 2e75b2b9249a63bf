<!-- Frames a photo before it is sent. -->
<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';
  import { put, tooLarge } from '../api';
  import Outcome from '../Outcome.svelte';
  import { Task } from '../task.svelte';
  import { t } from './messages';
  import { type Pair, squareOf } from './square';

  const AXES = ['x', 'y'] as const;
  const pair = (along: (axis: keyof Pair) => number): Pair => ({ x: along('x'), y: along('y') });
  const MAX_BYTES = 20_000_000;

  const { file, choose, onclose }: { file: File; choose: (picture: string) => void; onclose: () => void } =
    $props();

  const task = new Task();
  let src: string | undefined = $state();
  /** The picture's width and height, where the shorter is 1. */
  let shape: Pair | undefined = $state.raw();
  let zoom = $state(1);
  /** 0 shows one edge, and 1 the other. */
  const slide = $state({ x: 0.5, y: 0.5 });
  let held: Pair | undefined;
  let image: HTMLImageElement | undefined = $state();

  /** In sides of the frame. */
  const size = $derived(pair((axis) => (shape?.[axis] ?? 1) * zoom));
  const start = $derived(pair((axis) => (1 - size[axis]) * (size[axis] > 1 ? slide[axis] : 0.5)));

  $effect(() => {
    const url = (src = URL.createObjectURL(file));
    return () => URL.revokeObjectURL(url);
  });

  function measure(event: Event): void {
    const { naturalWidth: width, naturalHeight: height } = event.currentTarget as HTMLImageElement;
    const ratio = width / height || 1;
    shape = { x: Math.max(1, ratio), y: Math.max(1, 1 / ratio) };
  }

  function drag({ clientX, clientY, currentTarget }: PointerEvent): void {
    if (!held) return;
    const [now, side] = [{ x: clientX, y: clientY }, (currentTarget as HTMLElement).clientWidth];
    for (const axis of AXES.filter((axis) => size[axis] > 1)) {
      const moved = (now[axis] - held[axis]) / side / (size[axis] - 1);
      slide[axis] = Math.min(1, Math.max(0, slide[axis] - moved));
    }
    held = now;
  }

  function grab(event: PointerEvent): void {
    (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    held = { x: event.clientX, y: event.clientY };
  }

  /** What the browser cannot show is sent as it is: the server names its format, and what to do. */
  function send(): void {
    void task.run(
      async () => {
        const sent = (shape && image && (await squareOf(image, start, size))) ?? file;
        return tooLarge(sent, MAX_BYTES) ?? put<string>('POST', 'shelf/pictures', sent);
      },
      (picture) => (choose(picture), onclose()),
    );
  }
</script>

<Dialog title={task.trouble && !shape ? t.upload : t.crop} {onclose}>
  <div
    class="frame"
    hidden={!shape}
    role="presentation"
    onpointerdown={grab}
    onpointermove={drag}
    onlostpointercapture={() => (held = undefined)}
  >
    {#if src}
      <img
        bind:this={image}
        {src}
        alt=""
        draggable="false"
        onload={measure}
        onerror={send}
        style:left="{start.x * 100}%"
        style:top="{start.y * 100}%"
        style:width="{size.x * 100}%"
      />
    {/if}
  </div>
  {#if shape}
    <p class="soft">{t.cropHow}</p>
    <div class="sliders">
      <label>
        {t.zoom}<input
          type="range"
          min={Math.max(0.5, 1 / Math.max(shape.x, shape.y))}
          max="4"
          step="any"
          bind:value={zoom}
        />
      </label>
      {#each AXES as axis (axis)}
        <label>
          {axis === 'x' ? t.across : t.down}<input
            type="range"
            min="0"
            max="1"
            step="0.02"
            disabled={size[axis] <= 1}
            bind:value={slide[axis]}
          />
        </label>
      {/each}
    </div>
  {/if}
  <Outcome {task} />
  {#if shape}<button class="button primary" aria-busy={task.busy} onclick={send}>{t.usePicture}</button>{/if}
</Dialog>

<style>
  .frame {
    position: relative;
    width: min(100%, 38dvh);
    aspect-ratio: 1;
    margin: auto;
    overflow: hidden;
    border-radius: var(--radius);
    background: #fff;
    cursor: grab;
    touch-action: none;
  }

  img {
    position: absolute;
    pointer-events: none;
  }

  label {
    display: grid;
    grid-template-columns: 7rem minmax(0, 1fr);
    align-items: center;
  }

  input {
    height: 2rem;
    accent-color: var(--accent);
  }
</style>
