<!-- What lies face down before a player: their pile, and their ending. -->
<script lang="ts">
  import Back from './Back.svelte';
  import type { Move, Piles } from './hand';
  import { t } from './messages';

  interface Props {
    piles: Piles;
    make: (move: Move) => void;
    showEndings: () => void;
  }

  const { piles, make, showEndings }: Props = $props();

  const left = $derived(piles.story_pile.length);
  const remakes = $derived(left === 0 && piles.out.length > 0);
</script>

<div class="row even">
  <button
    class="button"
    disabled={left === 0 && !remakes}
    onclick={() => make({ type: remakes ? 'remake' : 'draw' })}
  >
    <span class={['back', { empty: left === 0 }]}><Back kind="character" /></span>
    <span>{remakes ? t.remake : t.draw} <small>{t.left(left)}</small></span>
  </button>
  <button class={['button', { ready: piles.hand.length === 0 }]} onclick={showEndings}>
    <span class="back"><Back kind="ending" /></span>
    <span>{t.endings(piles.endings.length)} <small>{t.secret}</small></span>
  </button>
</div>

<style>
  div {
    gap: 0.4rem;
    align-items: stretch;
    width: min(100%, 30rem);
    margin-inline: auto;
  }

  .button {
    justify-content: start;
    padding: 0.4rem 0.3rem 0.4rem 0.55rem;
    font-size: 0.95rem;
    text-align: start;
  }

  .back {
    flex: none;
    width: min(2.4rem, 11vw, 7dvh);
    transform: rotate(-5deg);
  }

  .empty {
    opacity: 0.3;
  }

  small {
    display: block;
    font-weight: 400;
  }

  .ready {
    border-color: var(--gilt);
    box-shadow: 0 0 1.2rem #f3c869aa;
  }
</style>
