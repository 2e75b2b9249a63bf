<!-- A player's die, while everyone rolls to see who starts. -->
<script lang="ts">
  import type { BuilderView, Seat } from '../../protocol';
  import { t } from '../messages';
  import Die from '../parts/Die.svelte';
  import Sheet from '../../builder-kit/Sheet.svelte';
  import { usePlay } from '../play.svelte';
  import RealDie from './RealDie.svelte';

  const { game, seat, size }: { game: BuilderView; seat: Seat; size: number } = $props();

  const play = usePlay();
  const die = $derived(game.dice.find((die) => die.seat === seat));
  const waiting = $derived(
    game.phase.type === 'roll_off' && game.phase.waiting.includes(seat) && !play.rolling,
  );
  const face = $derived(waiting ? undefined : die?.face);
  const offer = $derived(play.offers('roll').find((offer) => offer.seat === seat));
  const label = $derived(t.roll(play.player(seat).name));
  let entering = $state(false);
</script>

{#if offer}
  <button
    class="holder due"
    aria-label={label}
    aria-disabled={play.settling}
    onclick={() => (play.realDie ? (entering = true) : play.act(offer))}
  >
    <Die {size} />
  </button>
{:else if game.phase.type === 'roll_off' || play.rolling}
  <span class={['holder', { out: die?.out }]} role="img" aria-label={face ? t.die(face) : label}>
    {#key face}<Die {face} {size} />{/key}
  </span>
{/if}

{#if entering && offer}
  <Sheet title={label} onclose={() => (entering = false)}>
    <RealDie {seat} wide ondone={() => (entering = false)} />
  </Sheet>
{/if}

<style>
  .holder {
    position: absolute;
    top: 0;
    right: 0;
    z-index: 6;
    padding: 10px;
    border-radius: 50%;
    background: var(--sun);
    box-shadow:
      0 0 0 3px #fff,
      0 4px 12px #2a254080;
  }
  .out {
    background: var(--edge);
    scale: 0.75;
    animation: beaten 0.3s 1s backwards;
  }
  @keyframes beaten {
    from {
      background: var(--sun);
      scale: 1;
    }
  }
</style>
