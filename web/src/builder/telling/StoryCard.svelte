<script lang="ts">
  import type { BuilderBoard, CardId } from '../../protocol';
  import { t } from '../messages';
  import type { Part } from '../messages/telling';
  import Face from '../parts/Face.svelte';
  import Mark from '../../builder-kit/Mark.svelte';
  import Picture from '../../builder-kit/Picture.svelte';
  import Speak from '../parts/Speak.svelte';
  import { usePlay } from '../play.svelte';

  interface Props {
    board: BuilderBoard;
    card: CardId;
    part: Part;
    /** The first card that is not ticked yet. */
    next: boolean;
    /** Too small to carry a loudspeaker and still be seen, unless it is the next. */
    small: boolean;
  }
  const { board, card, part, next, small }: Props = $props();

  const play = usePlay();
  const ticked = $derived(board.ticked.includes(card));
  const tick = $derived(play.offers('tick').find((offer) => offer.card === card));
  const tryFirst = $derived(play.offers('try_first').find((offer) => offer.card === card));
  const outcome = $derived(part === 'failure' ? t.fails : part === 'success' ? t.works : '');
</script>

<button
  class={['card', { next, ticked }]}
  role="checkbox"
  aria-checked={ticked}
  aria-disabled={!tick || play.settling}
  aria-label={`${play.label(card)} ${outcome}`.trim()}
  onclick={() => tick && play.act(tick)}
>
  <Face {card} />
  {#if outcome}
    <span class="outcome">
      <Picture name={part === 'failure' ? 'cross-mark' : 'glowing-star'} size="1.2em" />{outcome}
    </span>
  {/if}
  {#if ticked}<span class="tick"><Mark name="yes" size="100%" /></span>{/if}
</button>
{#if next || !small}<span class="speak"><Speak text={play.label(card)} /></span>{/if}
{#if tryFirst}
  <button class="pill round swap" aria-label={t.swap} onclick={() => play.act(tryFirst)}>
    <Mark name="swap" />
  </button>
{/if}

<style>
  .card {
    display: block;
    position: relative;
    width: 100%;
    border-radius: 9% / 6.5%;
    box-shadow: var(--lift);
    transition:
      scale 0.25s,
      rotate 0.25s,
      box-shadow 0.25s;
    animation: fabrique-pop 0.4s;
  }
  .next {
    box-shadow: var(--halo);
  }
  .ticked {
    rotate: -2deg;
    scale: 0.92;
  }
  .tick {
    position: absolute;
    top: -4%;
    left: -5%;
    width: 36%;
    padding: 5%;
    border: 3px solid #fff;
    border-radius: 50%;
    color: #fff;
    background: var(--place);
    animation: fabrique-pop 0.3s;
  }
  .outcome {
    display: flex;
    position: absolute;
    inset: auto 2% 22%;
    gap: 0.3em;
    align-items: center;
    justify-content: center;
    padding: 0.15em;
    border: 2px solid var(--solution);
    border-radius: 1em;
    font-size: calc(var(--size) * 0.105);
    font-weight: 700;
    background: #fff;
  }
  .speak {
    position: absolute;
    top: -8px;
    right: -8px;
  }
  .swap {
    position: absolute;
    top: 22%;
    left: -10px;
  }
</style>
