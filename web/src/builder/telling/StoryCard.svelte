<script lang="ts">
  import type { BuilderBoard } from '../../protocol';
  import { t } from '../messages';
  import Mark from '../../builder-kit/Mark.svelte';
  import Picture from '../../builder-kit/Picture.svelte';
  import Speak from '../parts/Speak.svelte';
  import { usePlay } from '../play.svelte';
  import StopFace from './StopFace.svelte';
  import { nameOf, type Stop, tickOf } from './stops';

  interface Props {
    board: BuilderBoard;
    stop: Stop;
    /** The first card that is not ticked yet. */
    next: boolean;
    /** Too small to carry a loudspeaker and still be seen, unless it is the next. */
    small: boolean;
  }
  const { board, stop, next, small }: Props = $props();

  const play = usePlay();
  const { card, prompt: part, told: ticked } = $derived(stop);
  const name = $derived(nameOf(play, board, stop));
  /** What its loudspeaker says: a card's name, or else the question that the part asks. */
  const said = $derived(
    card === undefined || board.telling.type === 'retelling'
      ? t.prompts(play.teamPlays)[part].question
      : name,
  );
  const tick = $derived(tickOf(play, stop));
  const tryFirst = $derived(play.offers('try_first').find((offer) => offer.card === card));
  const outcome = $derived(part === 'failure' ? t.fails : part === 'success' ? t.works : '');
</script>

<button
  class={['card', { next, ticked }]}
  role="checkbox"
  aria-checked={ticked}
  aria-disabled={!tick || play.settling}
  aria-label={`${name} ${outcome}`.trim()}
  onclick={() => tick && play.act(tick)}
>
  <StopFace {board} {stop} />
  {#if outcome}
    <span class="outcome">
      <Picture name={part === 'failure' ? 'cross-mark' : 'glowing-star'} size="1.2em" />{outcome}
    </span>
  {/if}
  {#if ticked}<span class="tick"><Mark name="yes" size="100%" /></span>{/if}
</button>
{#if next || !small}<span class="speak"><Speak text={said} /></span>{/if}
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
