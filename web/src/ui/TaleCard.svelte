<!-- A card of Le Conte, as wide as its parent. The picture is the server's; the words are set over it. -->
<script lang="ts">
  import { locale } from '../i18n/locale.svelte';
  import { common } from '../i18n/messages';
  import { faceUrl, type Face } from './art';
  import { fitted } from './fit';

  const { card }: { card: Face } = $props();

  const label = $derived(card.label[locale.lang]);
  const ending = $derived(card.kind === 'ending');
  /** Such a picture takes the top of the card, as in `decks::art::is_finale`. */
  const finale = $derived(ending && card.picture?.startsWith('finale-'));
  const size = $derived.by(() => {
    if (finale) return fitted(label, 78, 33, 8);
    return ending ? fitted(label, 72, 70, 10) : fitted(label, 78, 17, 11);
  });
  const smallSize = $derived(ending ? size : fitted(label, 88, 32, 17));
</script>

<span class={['card', { ending, finale }]} style:--size={size} style:--small-size={smallSize}>
  <img src={faceUrl('tale', card)} alt="" width="252" height="352" draggable="false" />
  <span class="label" dir="auto">{label}</span>
  <span class="family">
    {#if card.interrupt}<span class="interrupt">{common.interrupt} ·</span>{/if}
    {common.kinds[card.kind]}
  </span>
</span>

<style>
  .card {
    position: relative;
    display: block;
    container-type: inline-size;
    width: 100%;
    aspect-ratio: 252 / 352;
    border-radius: 5.6% / 4%;
    background: #2b1a3f;
    box-shadow: 0 0.15rem 0.5rem #0008;
    font-family: 'Alegreya', Georgia, serif;
    text-align: center;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
  }

  img {
    display: block;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }

  .label,
  .family {
    position: absolute;
    display: flex;
    gap: 0.3em;
    align-items: center;
    justify-content: center;
  }

  .label {
    inset: 72.7% 10% 13.6%;
    color: #2b1a12;
    font-size: calc(var(--size) * 1cqw);
    font-weight: 700;
    line-height: 1;
    overflow-wrap: anywhere;
  }

  .ending .label {
    inset: 31% 13% 16%;
    line-height: 1.12;
  }

  .finale .label {
    inset: 61.3% 11% 15%;
    line-height: 1.05;
  }

  .family {
    inset: 87% 0 4%;
    color: #f6e2ab;
    font-size: 5.4cqw;
    letter-spacing: 0.06em;
    text-transform: uppercase;
    white-space: nowrap;
  }

  .family:has(.interrupt) {
    font-size: 5cqw;
    letter-spacing: 0.02em;
  }

  /* In a hand, the ribbon's words would be too small to read: they take a taller plate. */
  @container (max-width: 135px) {
    .card:not(.ending) .label {
      inset: 64% 3% 12.5%;
      border: 1px solid var(--gilt);
      border-radius: 4cqw;
      background: #f8edd2;
      font-size: calc(var(--small-size) * 1cqw);
      line-height: 0.95;
    }

    .card .family {
      inset: 88% 0 2.5%;
      font-size: 10cqw;
      letter-spacing: 0;
      text-transform: none;
    }

    .interrupt {
      position: absolute;
      opacity: 0;
    }
  }
</style>
