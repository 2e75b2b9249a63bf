<!-- The hands that lie face up, all together. Its cards are `--open-card` wide. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Seat } from '../../protocol';
  import TaleCard from '../../ui/TaleCard.svelte';
  import type { Game } from '../game';
  import { t } from '../messages';

  interface Props {
    game: Game;
    /** A hand that is shown elsewhere. */
    except?: Seat;
    /** All in one line, which scrolls. */
    strip?: boolean;
    /** Goes beside each player's name. */
    beside?: Snippet<[seat: Seat]>;
  }

  const { game, except, strip = false, beside }: Props = $props();

  const hands = $derived((game.view.together?.hands ?? []).filter(({ seat }) => seat !== except));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must take the keyboard's focus) -->
<section class={{ strip }} aria-label={t.openHands} tabindex={strip ? 0 : undefined}>
  {#each hands as { seat, cards } (seat)}
    <div class="hand" style:--seat={game.session.colour(seat)}>
      <div class="row"><bdi class="one-line">{game.name(seat)}</bdi>{@render beside?.(seat)}</div>
      <ul class="bare" aria-label={t.handOf(game.name(seat))}>
        {#each cards as card (card)}
          <li class="card"><TaleCard card={game.card(card)} /></li>
        {:else}
          <li class="soft">{t.noCardLeft}</li>
        {/each}
      </ul>
    </div>
  {/each}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
  }

  .hand {
    padding-left: 0.4rem;
    border-left: 0.2rem solid var(--seat);
  }

  .row {
    justify-content: space-between;
    margin-bottom: 0.2rem;
  }

  bdi {
    color: var(--seat);
    font-weight: 700;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem;
  }

  .card {
    flex: none;
    width: var(--open-card, 4.4rem);
  }

  .strip {
    flex: none;
    flex-direction: row;
    padding: 0.2rem 0.5rem;
    overflow: auto hidden;
    font-size: 0.8rem;
    line-height: 1.1;
    outline-offset: -0.2rem;
  }

  .strip::before,
  .strip::after {
    margin: auto;
    content: '';
  }

  .strip .hand {
    position: relative;
    flex: none;
  }

  .strip ul {
    flex-wrap: nowrap;
  }
</style>
