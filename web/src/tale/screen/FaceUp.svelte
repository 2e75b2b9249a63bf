<!-- The shared ending and every hand of a game all together (T35), as words: sixty cards would be too small to read. -->
<script lang="ts">
  import type { View } from '../../protocol';
  import type { Game } from '../game';
  import { t } from '../messages';
  import Vignette from '../typed/Vignette.svelte';

  const { game, together }: { game: Game; together: NonNullable<View['together']> } = $props();

  const ROOMY = 4;
</script>

<section class={{ many: together.hands.length > ROOMY }} aria-label={t.openHands}>
  <p dir="auto">{game.label(together.ending)}</p>
  {#each together.hands.filter(({ cards }) => cards.length > 0) as { seat, cards } (seat)}
    <div style:--seat={game.session.colour(seat)}>
      <bdi>{game.name(seat)}</bdi>
      <ul class="bare" aria-label={t.handOf(game.name(seat))}>
        {#each cards as card (card)}
          {const { kind } = $derived(game.card(card))}
          <li style:background="var(--{kind})">
            <Vignette card={game.card(card)} />
            <span dir="auto">{game.label(card)}</span>
          </li>
        {/each}
      </ul>
    </div>
  {/each}
</section>

<style>
  section,
  div,
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em;
    align-items: center;
    justify-content: center;
  }

  section {
    column-gap: 0.9em;
    padding: 0 0.8rem 0.2rem;
    font-size: max(0.85rem, 14px);
    line-height: 1.15;
  }

  .many {
    font-size: max(0.68rem, 13px);
  }

  p {
    flex: 0 0 100%;
    color: var(--accent);
    font-size: 1.05rem;
    font-weight: 700;
    text-align: center;
  }

  bdi {
    margin-right: 0.2em;
    color: var(--seat);
    font-weight: 700;
  }

  li {
    --vignette: 1.45em;
    display: flex;
    gap: 0.25em;
    align-items: center;
    padding-right: 0.4em;
    border-radius: 0.3em;
  }
</style>
