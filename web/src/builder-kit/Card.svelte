<!-- A card, as wide as its box. Its words are set over the picture, in the player's language. -->
<script lang="ts">
  import { locale } from '../i18n/locale.svelte';
  import { common } from '../i18n/messages';
  import { type Face, faceUrl, unframedUrl } from '../ui/art';
  import { fitted } from '../ui/fit';

  /** A `tile` is the picture alone, for where the words would be too small to read. */
  const { card, tile = false }: { card: Face; tile?: boolean } = $props();

  const label = $derived(card.label[locale.lang]);
</script>

<span class={['card', { tile }]} aria-hidden="true" style:border-color="var(--{card.kind})">
  <img src={tile ? unframedUrl(card) : faceUrl('builder', card)} alt="" draggable="false" />
  {#if !tile}
    <b class="kind">{common.kinds[card.kind]}</b>
    <b class="label" style:font-size="{fitted(label, 72, 23, 12)}cqw">{label}</b>
  {/if}
</span>

<style>
  .card {
    display: block;
    position: relative;
    aspect-ratio: 252 / 352;
    container-type: inline-size;
  }
  .tile {
    aspect-ratio: 1;
    overflow: hidden;
    border: 3px solid;
    border-radius: 13%;
  }
  img {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    object-fit: cover;
    pointer-events: none;
  }
  b {
    display: grid;
    position: absolute;
    place-content: center;
    line-height: 1.05;
    text-align: center;
  }
  .kind {
    inset: 0 18% 86%;
    color: #fff;
    font-size: 8.4cqw;
  }
  .label {
    inset: 78% 5% 3%;
    color: #2a2540;
    overflow-wrap: anywhere;
  }
</style>
