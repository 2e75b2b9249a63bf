<!-- The piles, with four cards face up below each. -->
<script lang="ts">
  import type { BuilderView, CardId } from '../../protocol';
  import { CATEGORIES } from '../categories';
  import { fitMarket } from '../layout';
  import { common } from '../../i18n/messages';
  import { t } from '../messages';
  import Pictogram from '../../builder-kit/Pictogram.svelte';
  import Pips from '../parts/Pips.svelte';
  import Space from '../parts/Space.svelte';
  import { usePlay } from '../play.svelte';
  import Roller from './Roller.svelte';
  import TableCard from './TableCard.svelte';

  const { game, onlook }: { game: BuilderView; onlook: (card: CardId) => void } = $props();

  const play = usePlay();
  const wanted = $derived(game.phase.type === 'choose' && !play.rolling ? game.phase.category : null);
</script>

<Space>
  {#snippet children(box)}
    {const fit = $derived(fitMarket(box))}
    {#if game.rounds === 0}<Roller {game} size={Math.min(box.width / 3.2, 220)} />{/if}
    <section aria-label={t.piles} style:--size="{fit.size}px">
      {#each game.columns as { category, in_pile, face_up } (category)}
        {const number = $derived(CATEGORIES.indexOf(category) + 1)}
        <div
          class={['column', { wanted: wanted === category }]}
          role="group"
          aria-label={common.kinds[category]}
          style:--colour="var(--{category})"
        >
          <div
            class="pile"
            data-pile={category}
            role="img"
            aria-label={t.pile(common.kinds[category], in_pile)}
          >
            <span class="signs">
              <span class="number">{number}</span>
              <span class="pips"><Pips face={number} /></span>
              <Pictogram disc kind={category} size="calc(var(--size) * 0.3)" />
            </span>
            <span class="word">{common.kinds[category]}</span>
          </div>
          {#each face_up as card (card)}
            <TableCard {game} {card} tile={fit.tiles} {onlook} />
          {/each}
        </div>
      {/each}
    </section>
  {/snippet}
</Space>

<style>
  section {
    display: flex;
    gap: 2px;
    border-radius: calc(var(--size) * 0.14);
    background: var(--page);
    box-shadow: var(--lift);
  }
  .column {
    display: grid;
    gap: 6px;
    align-content: start;
    padding: 4px;
    border-radius: calc(var(--size) * 0.14);
    transition: background 0.3s;
  }
  .wanted {
    background: var(--sun);
  }
  .pile {
    display: grid;
    place-content: center;
    gap: calc(var(--size) * 0.03);
    width: var(--size);
    height: calc(var(--size) * 0.75 - 2px);
    margin-bottom: 6px;
    border-radius: calc(var(--size) * 0.1);
    color: #fff;
    font-weight: 700;
    line-height: 1;
    text-align: center;
    background: var(--colour);
    box-shadow:
      0 2px 0 #fff,
      0 3.5px 0 var(--colour),
      0 5.5px 0 #fff,
      0 7px 0 var(--colour);
  }
  .signs {
    display: flex;
    gap: calc(var(--size) * 0.04);
    align-items: center;
    justify-content: center;
  }
  .number {
    font-size: calc(var(--size) * 0.28);
  }
  .pips {
    width: calc(var(--size) * 0.3);
    height: calc(var(--size) * 0.3);
  }
  .word {
    font-size: calc(var(--size) * 0.155);
  }
</style>
