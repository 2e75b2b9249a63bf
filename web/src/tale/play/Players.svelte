<!-- Everyone in the order of the circle, with the size of their hand. -->
<script lang="ts">
  import Portrait from '../../tellers/Portrait.svelte';
  import type { Game } from '../game';
  import { t } from '../messages';

  const { game }: { game: Game } = $props();

  const { players, teller } = $derived(game.view);
</script>

<ol class={['bare', { many: players.length > 6 }]} aria-label={t.players}>
  {#each players as { seat, cards, presence } (seat)}
    {const computer = $derived(game.session.sitter(seat)?.computer)}
    <li
      class={{ teller: seat === teller, away: presence === 'away' }}
      style:--seat={game.session.colour(seat)}
    >
      {#if computer}<Portrait persona={computer.persona} />{/if}
      <bdi class="one-line">{game.name(seat)}</bdi>
      {#if presence === 'away'}<span class="note">{t.away}</span>{/if}
      {#key cards}<b aria-hidden="true">{cards}</b>{/key}
      <span class="unseen">{t.cards(cards)}{seat === teller ? `, ${t.telling}` : ''}</span>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25em;
    justify-content: center;
    font-size: 0.88rem;
  }

  .many {
    font-size: 0.76rem;
  }

  li {
    --portrait: 1.45em;
    position: relative;
    display: flex;
    gap: 0.35em;
    align-items: center;
    padding: 0.15em 0.4em 0.15em 0.55em;
    border: 1px solid var(--seat);
    border-radius: 0.55em;
    color: var(--seat);
    font-weight: 700;
  }

  bdi {
    max-width: 7em;
  }

  b {
    min-width: 1.15em;
    padding: 0 0.15em;
    border-radius: 0.2em;
    background: var(--parchment);
    color: var(--ink);
    text-align: center;
    animation: change 0.5s;
  }

  .teller {
    background: var(--seat);
    color: var(--on-seat);
  }

  .away {
    border-style: dashed;
  }

  .note {
    font-size: 0.8em;
    font-weight: 400;
    white-space: nowrap;
  }

  @keyframes change {
    from {
      transform: scale(1.7);
    }
  }
</style>
