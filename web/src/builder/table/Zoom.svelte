<!-- One card held up and read aloud, with what may be done with it. Nothing moves before the yes. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { BuilderAction, BuilderView, CardId } from '../../protocol';
  import { t } from '../messages';
  import Face from '../parts/Face.svelte';
  import Mark from '../../builder-kit/Mark.svelte';
  import Picture from '../../builder-kit/Picture.svelte';
  import Sheet from '../../builder-kit/Sheet.svelte';
  import Speak from '../parts/Speak.svelte';
  import { usePlay } from '../play.svelte';
  import { voice } from '../voice.svelte';
  import { isBarred, ownerOf } from './choices';

  const { game, card, onclose }: { game: BuilderView; card: CardId; onclose: () => void } = $props();

  const play = usePlay();
  const label = $derived(play.label(card));
  const owner = $derived(game.common === card ? undefined : ownerOf(game, card));
  const pick = $derived(
    [...play.offers('take'), ...play.offers('pick_common')].find((offer) => offer.card === card),
  );
  const trades = $derived(play.offers('trade').filter((offer) => offer.take === card));
  const reason = $derived(
    isBarred(game, card) ? t.takenFromYou(play.teamPlays) : game.common === card ? t.commonStays : '',
  );

  /** It closes without waiting for the answer, so that the table is drawn again while the move is stored. */
  function choose(action: BuilderAction): void {
    if (play.act(action)) onclose();
  }

  onMount(() => voice.announce([label, reason]));
</script>

<Sheet title={label} {onclose}>
  <div class="cards">
    {#if trades.length}
      <div class={['gives', { two: trades.length > 1 }]}>
        {#each trades as trade (trade.give)}
          {#if trades.length > 1}
            <button
              class="pill go"
              aria-label={t.tradeFor(play.label(trade.give), play.teamPlays)}
              aria-disabled={play.settling}
              onclick={() => choose(trade)}
            >
              <Face card={trade.give} /><Mark name="yes" />
            </button>
          {:else}
            <Face card={trade.give} />
          {/if}
        {/each}
      </div>
      <Mark name="swap" size={40} />
    {/if}
    <figure>
      <Face {card} />
      <span class="speak"><Speak text={label} /></span>
      {#if owner !== undefined}
        <figcaption>
          <Picture name={play.player(owner).animal} />{t.ownedBy(play.player(owner).name)}
        </figcaption>
      {/if}
    </figure>
  </div>
  <div class="row">
    {#if reason}
      <p class="row"><Picture name={game.common === card ? 'handshake' : 'locked'} size={44} />{reason}</p>
    {:else if pick}
      <button class="pill go" aria-disabled={play.settling} onclick={() => choose(pick)}>
        <Mark name="yes" size={36} />{pick.type === 'pick_common'
          ? t.forEveryone
          : owner === undefined
            ? t.take(play.teamPlays)
            : t.steal(play.teamPlays)}
      </button>
    {:else if trades.length === 1}
      <button class="pill go" aria-disabled={play.settling} onclick={() => trades[0] && choose(trades[0])}>
        <Mark name="yes" size={36} />{t.trade(play.teamPlays)}
      </button>
    {/if}
  </div>
</Sheet>

<style>
  .cards,
  figcaption {
    display: flex;
    gap: 8px;
    align-items: center;
    justify-content: center;
  }
  figure {
    position: relative;
    flex: 0 1 min(38vh, 420px);
  }
  figcaption {
    margin-top: 6px;
    font-weight: 700;
  }
  .speak {
    position: absolute;
    top: 16%;
    right: -8px;
  }
  .gives {
    display: grid;
    flex: 0 1 min(26vh, 280px);
    gap: 8px;
  }
  .two {
    flex-basis: min(20vh, 200px);
  }
  .two .go {
    display: grid;
    grid-template-columns: 1fr;
    gap: 2px;
    padding: 6px;
    border-radius: 16px;
  }
  .two .go > :global(svg) {
    margin: auto;
  }
  .row {
    justify-content: center;
  }
  p {
    flex-wrap: nowrap;
    font-size: 1.2rem;
  }
  .row .go {
    min-height: 76px;
    padding-inline: 36px;
    border-radius: 38px;
  }
</style>
