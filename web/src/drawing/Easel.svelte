<!-- The drawing tool, over the whole screen. A child needs no word of it. -->
<script lang="ts">
  import { type Snippet, untrack } from 'svelte';
  import { iconUrl } from '../ui/art';
  import Glyph from '../ui/Glyph.svelte';
  import { modal } from '../ui/modal';
  import NoticeBoard from '../ui/NoticeBoard.svelte';
  import { notices } from '../ui/notices.svelte';
  import { type Drawing, isSticker, resized, withMark, without } from './drawing';
  import { t } from './messages';
  import { asBackdrop } from './pictures';
  import Sheet from './Sheet.svelte';
  import { FIRST_COLOUR, TOOLS } from './supplies';
  import Tray from './Tray.svelte';

  interface Props {
    title: string;
    /** What is on the sheet when it opens. */
    first: Drawing;
    /** Whether a photo may be its backdrop, and so give the sheet its shape. */
    photos?: boolean;
    busy?: boolean;
    onchange: (drawing: Drawing) => void;
    ondone: () => void;
    /** Shown over the sheet. */
    children?: Snippet;
  }
  const { title, first, photos = false, busy = false, onchange, ondone, children }: Props = $props();

  type Tool = keyof typeof TOOLS;

  let drawing = $state.raw(untrack(() => first));
  let before: Drawing[] = $state.raw([]);
  let tool = $state<Tool>('crayon');
  let colour = $state(FIRST_COLOUR);

  const brush = $derived(tool === 'stickers' || tool === 'backdrops' ? undefined : tool);
  const takesColour = $derived(brush === 'crayon' || brush === 'brush');
  const last = $derived(drawing.marks.at(-1));
  const chosen = $derived(!brush && last && isSticker(last) ? last : undefined);

  function change(next: Drawing): void {
    before = [...before, drawing];
    onchange((drawing = next));
  }

  /** What was drawn before a reload is undone mark by mark. */
  function undo(): void {
    drawing = before.at(-1) ?? { ...drawing, marks: drawing.marks.slice(0, -1) };
    before = before.slice(0, -1);
    onchange(drawing);
  }

  function dip(paint: string): void {
    colour = paint;
    if (!takesColour) tool = 'crayon';
  }

  async function takePhoto({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> {
    const file = input.files?.[0];
    input.value = '';
    const backdrop = file && (await asBackdrop(file));
    if (backdrop) change({ ...drawing, backdrop });
    else if (file) notices.warn(t.unreadable);
  }
</script>

{#snippet picture(name: string)}<img src={iconUrl(`emoji:${name}`)} alt="" draggable="false" />{/snippet}

{#snippet resize(label: string, steps: 1 | -1)}
  {const next = $derived(chosen && resized(chosen, steps))}
  <button
    aria-label={label}
    aria-disabled={!next}
    onclick={() => chosen && next && change(withMark(without(drawing, chosen), next))}
  >
    <Glyph name={steps > 0 ? 'plus' : 'minus'} />
  </button>
{/snippet}

<dialog
  {@attach modal}
  aria-label={title}
  oncancel={(event) => event.target === event.currentTarget && (event.preventDefault(), ondone())}
>
  <div class="stand">
    <Sheet {drawing} {brush} {colour} {chosen} onchange={change} />
    <div class="over">{@render children?.()}</div>
  </div>
  <div class="keys" role="group" aria-label={t.toolbox}>
    {#each Object.keys(TOOLS) as Tool[] as name (name)}
      <button
        aria-label={t.tools[name]}
        aria-pressed={tool === name}
        style:--paint={name === 'crayon' || name === 'brush' ? colour : undefined}
        onclick={() => (tool = name)}
      >
        {@render picture(TOOLS[name])}
      </button>
    {/each}
  </div>
  <Tray
    shows={tool === 'stickers' || tool === 'backdrops' ? tool : 'colours'}
    {drawing}
    colour={takesColour ? colour : undefined}
    oncolour={dip}
    onchange={change}
  />
  <div class="keys">
    <div data-repeats>
      <button aria-label={t.undo} aria-disabled={!before.length && !last} onclick={undo}>
        <Glyph name="undo" />
      </button>
      {#if chosen}{@render resize(t.smaller, -1)}{@render resize(t.larger, 1)}{/if}
    </div>
    {#if photos && !chosen}
      <label>
        <input class="unseen" type="file" accept="image/*" aria-label={t.photo} onchange={takePhoto} />
        {@render picture('camera')}
      </label>
    {/if}
    <button class="done" aria-label={t.done} aria-busy={busy} onclick={ondone}><Glyph name="yes" /></button>
  </div>
  <NoticeBoard />
</dialog>

<style>
  dialog {
    --columns: 6;
    --gap: 6px;
    --panel: min(100vw - 16px, 560px, 58dvh);

    display: grid;
    grid-template: minmax(0, 1fr) auto calc(var(--panel) * 0.37) auto / minmax(0, 1fr);
    gap: 8px;
    width: 100vw;
    max-width: none;
    height: 100dvh;
    max-height: none;
    padding: 8px 8px max(8px, env(safe-area-inset-bottom));
    border: 0;
    color: #2a2540;
    color-scheme: light;
    background: linear-gradient(#c9ecff, #fff6dc 70%);
    overscroll-behavior: contain;
    touch-action: manipulation;
    user-select: none;
    -webkit-user-select: none;
  }
  dialog > :global(:is(.keys, .tray)) {
    justify-self: center;
    width: var(--panel);
  }
  dialog > :global(:not(.stand, .keys, .tray)) {
    position: fixed;
    z-index: 1;
  }
  .stand {
    display: grid;
    position: relative;
    place-items: center;
    container-type: size;
  }
  .over {
    position: absolute;
    inset: auto 0 0;
  }
  .keys {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: var(--gap);
  }
  [data-repeats] {
    display: contents;
  }
  button,
  label {
    display: grid;
    position: relative;
    place-items: center;
    aspect-ratio: 1;
    border: 2px solid #e6d8bb;
    border-radius: 28%;
    background: #fff;
    box-shadow: 0 3px 0 var(--paint, #e6d8bb);
    font-size: 1.4rem;
    cursor: pointer;
  }
  img {
    position: absolute;
    width: 72%;
  }
  [aria-pressed='true'] {
    border-color: #a87400;
    background: #ffe98f;
  }
  [aria-disabled='true'] {
    opacity: 0.45;
  }
  .done {
    grid-column: span 2 / -1;
    aspect-ratio: auto;
    min-height: 48px;
    border-color: #175a2a;
    border-radius: 32px;
    color: #fff;
    background: #237a3c;
    box-shadow: 0 3px 0 #175a2a;
    font-size: 1.7rem;
  }
  dialog :global(:focus-visible),
  label:has(:focus-visible) {
    outline: 3px solid #2a2540;
  }
  @media (orientation: landscape) {
    dialog {
      --columns: 3;
      --panel: clamp(150px, 32dvh, 320px);

      grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr) auto;
    }
    .stand {
      grid-row: 1 / -1;
    }
    .done {
      grid-area: 2 / 1 / auto / -1;
      height: clamp(44px, 9dvh, 88px);
    }
  }
  @media (orientation: landscape) and (max-height: 500px) {
    dialog {
      --columns: 6;
      --panel: min(46vw, 340px);
    }
    .done {
      grid-area: 1 / span 2 / auto / -1;
      height: auto;
    }
  }
</style>
