<!-- A card on the table. It lights up if it may be picked, and any card can be looked at. -->
<script lang="ts">
  import type { BuilderView, CardId } from '../../protocol';
  import { t } from '../messages';
  import Face from '../parts/Face.svelte';
  import Picture from '../../builder-kit/Picture.svelte';
  import { usePlay } from '../play.svelte';
  import { isBarred } from './choices';

  interface Props {
    game: BuilderView;
    card: CardId;
    tile: boolean;
    /** On the board of the child whose turn it is. */
    own?: boolean;
    onlook: (card: CardId) => void;
  }
  const { game, card, tile, own = false, onlook }: Props = $props();

  const play = usePlay();
  const label = $derived(play.label(card));
  const choosing = $derived(play.pickable.length > 0);
  const lit = $derived(play.pickable.includes(card));
  const barred = $derived(!play.rolling && isBarred(game, card));
  const common = $derived(game.common === card);
</script>

<button
  class={{ lit, dim: choosing && !lit && !own }}
  data-card={common ? undefined : card}
  data-kind={play.card(card).kind}
  aria-label={lit ? t.canPick(label, play.teamPlays) : barred ? t.barred(label, play.teamPlays) : label}
  tabindex={choosing && !lit ? -1 : 0}
  onclick={() => onlook(card)}
>
  <Face {card} {tile} />
  {#if barred || common}
    <span class="badge"><Picture name={barred ? 'locked' : 'handshake'} size="100%" /></span>
  {:else if game.news?.type === 'stole' && game.news.card === card}
    <span class="balloon"><Picture name="balloon" size="100%" /></span>
  {/if}
</button>

<style>
  button {
    display: block;
    position: relative;
    width: var(--size);
    border-radius: 9% / 7%;
    box-shadow: 0 2px 4px #2a254033;
    transition: box-shadow 0.3s;
  }
  button > :global(:first-child) {
    transition:
      opacity 0.3s,
      filter 0.3s;
  }
  .lit {
    z-index: 1;
    box-shadow:
      0 0 0 2px #fff,
      0 0 0 5px #ffb800,
      0 0 14px 5px #ffcf3f;
  }
  .lit > :global(:first-child) {
    animation: wiggle 2.4s ease-in-out infinite;
  }
  .dim > :global(:first-child) {
    opacity: 0.45;
    filter: saturate(0.4);
  }
  .badge {
    position: absolute;
    inset: 0 0 auto;
    width: max(30px, 34%);
    margin: 14% auto 0;
    aspect-ratio: 1;
    padding: 3px;
    border-radius: 50%;
    background: #fff;
    box-shadow: var(--lift);
  }
  .balloon {
    position: absolute;
    bottom: 92%;
    left: 10%;
    width: 80%;
    opacity: 0;
    pointer-events: none;
    animation: let-go 2.8s ease-in;
  }
  @keyframes let-go {
    0%,
    60% {
      opacity: 1;
      translate: 0 0;
    }
    to {
      translate: 30px -240px;
    }
  }
  @keyframes wiggle {
    6% {
      rotate: -2.5deg;
    }
    14% {
      rotate: 2.5deg;
    }
    22% {
      rotate: 0deg;
    }
  }
</style>
