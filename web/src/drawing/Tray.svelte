<!-- What goes with the tool in hand: colours, stickers or backdrops. -->
<script lang="ts">
  import { locale } from '../i18n/locale.svelte';
  import { iconUrl, unframedUrl } from '../ui/art';
  import { type Drawing, withSticker } from './drawing';
  import { t } from './messages';
  import { BACKDROPS, COLOURS, STICKERS } from './supplies';

  interface Props {
    shows: 'colours' | 'stickers' | 'backdrops';
    drawing: Drawing;
    /** Undefined while the brush has no colour of its own. */
    colour: string | undefined;
    oncolour: (colour: string) => void;
    onchange: (drawing: Drawing) => void;
  }
  const { shows, drawing, colour, oncolour, onchange }: Props = $props();

  const scene = $derived(
    drawing.backdrop && 'scene' in drawing.backdrop ? drawing.backdrop.scene : undefined,
  );
</script>

{#key shows}
  <div class={['tray', shows]}>
    {#if shows === 'colours'}
      {#each Object.entries(COLOURS) as [paint, name] (paint)}
        <button
          aria-label={name[locale.lang]}
          aria-pressed={paint === colour}
          style:background={paint}
          onclick={() => oncolour(paint)}
        ></button>
      {/each}
    {:else if shows === 'stickers'}
      {#each Object.entries(STICKERS) as [sticker, name] (sticker)}
        <button onclick={() => onchange(withSticker(drawing, sticker))}>
          <img src={iconUrl(sticker)} alt={name[locale.lang]} draggable="false" />
        </button>
      {/each}
    {:else}
      <button
        aria-label={t.whitePaper}
        aria-pressed={!drawing.backdrop}
        onclick={() => onchange({ marks: drawing.marks })}
      ></button>
      {#each Object.entries(BACKDROPS) as [picture, name] (picture)}
        <button
          aria-pressed={picture === scene}
          onclick={() => onchange({ ...drawing, backdrop: { scene: picture } })}
        >
          <img src={unframedUrl({ kind: 'place', picture })} alt={name[locale.lang]} draggable="false" />
        </button>
      {/each}
    {/if}
  </div>
{/key}

<style>
  .tray {
    display: grid;
    grid-auto-rows: max-content;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: var(--gap);
    min-height: 0;
    padding: 6px;
    overflow-y: auto;
    border-radius: 18px;
    background: #fff0c9;
    overscroll-behavior: contain;
  }
  button {
    position: relative;
    aspect-ratio: 1;
    overflow: hidden;
    border-radius: 22%;
  }
  .colours button {
    border-radius: 50%;
    box-shadow: inset 0 0 0 2px #2a254033;
    scale: 0.88;
  }
  .backdrops button {
    background: #fff;
  }
  .tray [aria-pressed='true'] {
    box-shadow:
      0 0 0 2px #fff,
      0 0 0 5px #2a2540;
  }
  img {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
</style>
