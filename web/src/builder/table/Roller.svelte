<!-- The die that opens a turn, in the middle of the table. -->
<script lang="ts">
  import type { BuilderView } from '../../protocol';
  import { t } from '../messages';
  import Die from '../parts/Die.svelte';
  import Picture from '../../builder-kit/Picture.svelte';
  import { usePlay } from '../play.svelte';
  import RealDie from './RealDie.svelte';

  const { game, size }: { game: BuilderView; size: number } = $props();

  const play = usePlay();
  const seat = $derived(
    game.phase.type === 'roll' || game.phase.type === 'choose' ? game.phase.seat : undefined,
  );
  const face = $derived(play.rolling ? game.dice[0]?.face : undefined);
</script>

{#if seat !== undefined && (face || play.offers('roll').length)}
  {const player = $derived(play.player(seat))}
  <div class={['stage', { 'after-a-move': game.news, 'after-a-steal': game.news?.type === 'stole' }]}>
    {#if play.realDie && !face}
      <div class="leaf"><RealDie {seat} /></div>
    {:else}
      <button
        style:padding="{size * 0.36}px"
        aria-label={t.roll(player.name)}
        aria-disabled={play.settling || play.rolling}
        onclick={() => face || play.act({ type: 'roll', seat })}
      >
        {#key face}<Die {face} {size} />{/key}
        <span class="who"><Picture name={player.animal} size={size * 0.55} /></span>
        {#if !face}<span class="finger">
            <Picture name="backhand-index-pointing-up" size={size * 0.5} />
          </span>{/if}
      </button>
    {/if}
  </div>
{/if}

<style>
  .stage {
    display: grid;
    position: absolute;
    inset: 0;
    z-index: 6;
    place-content: center;
    pointer-events: none;
  }
  @media (max-width: 700px) {
    .stage {
      position: fixed;
      bottom: 15vh;
    }
  }
  .stage > * {
    pointer-events: auto;
  }
  /* The card that has just moved is seen to arrive first. */
  .after-a-move {
    animation: arrive 0.35s 0.9s backwards;
  }
  .after-a-steal {
    animation-delay: 1.8s;
  }
  @keyframes arrive {
    from {
      visibility: hidden;
      opacity: 0;
      scale: 0.5;
    }
  }
  .leaf {
    border: 5px solid var(--sun);
    box-shadow: 0 12px 40px #2a254080;
  }
  button {
    position: relative;
    border: 6px solid #fff;
    border-radius: 50%;
    background: radial-gradient(#fff3bd, var(--sun));
    box-shadow: 0 12px 40px #2a254080;
  }
  .who {
    position: absolute;
    top: -6%;
    left: -6%;
    padding: 3%;
    border-radius: 50%;
    background: #fff;
    box-shadow: var(--lift);
  }
  .finger {
    position: absolute;
    right: 12%;
    bottom: -2%;
    rotate: -25deg;
    animation: fabrique-bob 0.9s infinite;
  }
</style>
