<!-- The endings that did not win, and each loser's word on how their tale would have ended. -->
<script lang="ts">
  import type { Seat } from '../protocol';
  import Avatar from '../table/Avatar.svelte';
  import Glyph from '../ui/Glyph.svelte';
  import TaleCard from '../ui/TaleCard.svelte';
  import type { Game } from './game';
  import { t } from './messages';
  import EpilogueField from './typed/EpilogueField.svelte';
  import { t as young } from './young/messages';

  const { game }: { game: Game } = $props();

  const id = $props.id();
  const { phase, curtain = [] } = $derived(game.view);
  const calls = $derived(curtain.filter(({ seat }) => phase.type !== 'won' || seat !== phase.seat));
  const epilogues = $derived(game.state.play?.epilogues ?? []);
  const speaker = $derived(epilogues.at(-1)?.seat);
  const own = $derived(calls.filter(({ seat, may_tell }) => may_tell && game.holds(seat)));

  const sentenceOf = (seat: Seat): string | null | undefined =>
    epilogues.find((told) => told.seat === seat)?.sentence;
</script>

{#if calls.length > 0}
  <section class="stack" aria-labelledby={id}>
    <h2 {id}>{phase.type === 'won' ? t.curtain : t.allEndings}</h2>
    <ul class="bare">
      {#each calls as { seat, endings }, index (seat)}
        <li
          class={{ speaks: seat === speaker }}
          style:--seat={game.session.colour(seat)}
          style:--index={index}
        >
          <b class="row">
            <Avatar session={game.session} {seat} /><bdi class="one-line">{game.name(seat)}</bdi>
          </b>
          <div class="row">
            {#each endings as card (card)}<div class="card"><TaleCard card={game.card(card)} /></div>{/each}
          </div>
          {#if sentenceOf(seat)}<blockquote dir="auto">{sentenceOf(seat)}</blockquote>{/if}
          {#if !game.typed && own.some((call) => call.seat === seat)}
            <button
              class="button"
              disabled={seat === speaker}
              onclick={() => game.ask({ type: 'tell_epilogue', seat })}
            >
              <Glyph name="speech" />{t.tellMine}
            </button>
          {/if}
        </li>
      {/each}
    </ul>
    <p role="status">
      {#if speaker !== undefined && !game.typed}
        {t.tellsTheirs(game.name(speaker))}
      {:else if own.some(({ seat }) => game.isYoung(seat))}
        {young.prompts.epilogue}
      {/if}
    </p>
    {#if game.typed}
      {#each own.filter(({ seat }) => !sentenceOf(seat)) as { seat } (seat)}<EpilogueField
          {game}
          {seat}
        />{/each}
    {/if}
  </section>
{/if}

<style>
  section {
    gap: 0.4rem;
  }

  h2 {
    color: var(--accent);
    font-size: 1.3rem;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
    justify-content: center;
  }

  li {
    display: flex;
    flex-direction: column;
    gap: 0.3rem;
    width: min-content;
    padding: 0.35rem;
    border-radius: var(--radius);
    transition: box-shadow 0.3s;
  }

  .speaks {
    box-shadow:
      0 0 0 2px var(--seat),
      0 0 1.6rem var(--seat);
  }

  .row {
    gap: 0.3rem;
    justify-content: center;
  }

  b {
    color: var(--seat);
  }

  bdi {
    max-width: 5.5rem;
  }

  .card {
    flex: none;
    width: clamp(8rem, 20vmin, 11rem);
    animation: turn-up 0.6s calc(0.9s + var(--index) * 0.35s) ease-out backwards;
  }

  blockquote {
    margin: 0;
    font-style: italic;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  .button {
    gap: 0.2em;
    padding-inline: 0.2em;
    font-size: 0.82rem;
    white-space: nowrap;
  }

  @keyframes turn-up {
    from {
      transform: perspective(40rem) rotateY(90deg);
    }
  }
</style>
