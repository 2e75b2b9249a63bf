<!-- A hand that shares the screen with the page: whole cards where there is room, and else labelled pictures. -->
<script lang="ts">
  import { common } from '../../i18n/messages';
  import type { CardId, Hand } from '../../protocol';
  import TaleCard from '../../ui/TaleCard.svelte';
  import { familyAnswers, type Game } from '../game';
  import { t as tale } from '../messages';
  import { t } from './messages';
  import Vignette from './Vignette.svelte';

  interface Props {
    game: Game;
    hand: Hand;
    chosen: CardId | undefined;
    choose: (card: CardId, event: MouseEvent) => void;
  }

  const { game, hand, chosen, choose }: Props = $props();

  const answering = $derived(familyAnswers(hand));
</script>

<ul class="bare" aria-label={tale.hand}>
  {#each hand.cards as id (id)}
    {const card = $derived(game.card(id))}
    {const mentioned = $derived(game.session.transcript.glow.includes(id))}
    <li>
      <button
        class={{ glows: mentioned || answering.includes(id) }}
        style:--family="var(--{card.kind})"
        aria-pressed={chosen === id}
        onclick={(event) => choose(id, event)}
      >
        <span class="whole" aria-hidden="true"><TaleCard {card} /></span>
        <span class="chip">
          <Vignette {card} />
          <span class="words">
            <bdi class="one-line">{game.label(id)}</bdi>
            <small>{common.kinds[card.kind]}{card.interrupt ? ` · ${common.interrupt}` : ''}</small>
          </span>
        </span>
        {#if mentioned}<span class="unseen">{t.mentioned}</span>{/if}
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
    justify-content: center;
    max-height: 35cqh;
    padding: 0.25rem 0.15rem;
    overflow-y: auto;
  }

  button {
    position: relative;
    display: block;
    border-radius: 0.45rem;
    transition: transform 0.15s;
  }

  .whole {
    display: none;
  }

  .chip {
    --vignette: 2.05rem;
    display: flex;
    gap: 0.3rem;
    align-items: center;
    padding-right: 0.4rem;
    border: 1px solid var(--gilt);
    border-radius: inherit;
    background: var(--family);
    font-size: 0.84rem;
    font-weight: 700;
    line-height: 1.05;
    text-align: start;
  }

  bdi {
    display: block;
    max-width: 11em;
  }

  small {
    display: block;
    color: #f1e2c0;
    font-size: 0.74em;
    font-weight: 400;
    white-space: nowrap;
  }

  .glows {
    box-shadow:
      0 0 0 0.15rem #ffe9a8,
      0 0 0.8rem 0.2rem #f3c869;
  }

  [aria-pressed='true'] {
    box-shadow: 0 0 0 0.2rem var(--text);
  }

  @container desk (max-height: 26rem) {
    ul {
      flex-wrap: nowrap;
      justify-content: flex-start;
      overflow: auto hidden;
    }

    /* Centred while they fit. Past that, the first must stay within reach of a scroll. */
    li:first-child {
      margin-inline-start: auto;
    }

    li:last-child {
      margin-inline-end: auto;
    }
  }

  @container desk (min-width: 44rem) and (min-height: 34rem) {
    ul {
      flex-wrap: nowrap;
      gap: 0.4rem;
      max-height: none;
      overflow: visible;
    }

    li {
      flex: 0 1 clamp(5rem, 14cqh, 8rem);
      min-width: 0;
    }

    button,
    .whole {
      display: block;
      width: 100%;
    }

    button:hover,
    [aria-pressed='true'] {
      transform: translateY(-0.3rem);
    }

    /* Still the button's name. */
    .chip {
      position: absolute;
      inset: 0;
      overflow: hidden;
      opacity: 0;
    }
  }
</style>
