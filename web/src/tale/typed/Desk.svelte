<!-- A player's screen in a typed game: the page, the field under it, and the hand under the thumb. -->
<script lang="ts">
  import Leftovers from '../../drafts/Leftovers.svelte';
  import { t as drafts } from '../../drafts/messages';
  import type { Action } from '../../protocol';
  import ModelNotice from '../../tellers/ModelNotice.svelte';
  import type { Game } from '../game';
  import Goal from '../Goal.svelte';
  import { keepFocusInPlay } from '../hand/focus';
  import Hands from '../hand/Hands.svelte';
  import { t as tale } from '../messages';
  import Bar from '../play/Bar.svelte';
  import Calls from '../play/Calls.svelte';
  import Players from '../play/Players.svelte';
  import Field from './Field.svelte';
  import Margin from './Margin.svelte';
  import { t } from './messages';
  import Page from './Page.svelte';
  import { reactionUrl, REACTIONS } from './reactions';
  import TypedHand from './TypedHand.svelte';
  import { aboveKeyboard } from './viewport';

  const { game, caption }: { game: Game; caption: string } = $props();

  const { teller, vote, phase } = $derived(game.view);
  const listener = $derived(game.holds(teller) ? undefined : game.state.you.seats[0]);
  const pointing = $derived(game.hands.some(({ offers }) => offers.some(({ type }) => type === 'interrupt')));
  const deciding = $derived(
    vote !== null || phase.type === 'ending' || (phase.type === 'interrupt' && !game.holds(teller)),
  );
  let field: { flush(): void; focus(): void; append(words: string): void } | undefined;
  const writes = $derived(game.holds(teller) && phase.type !== 'ending');

  function acting({ type }: Action): void {
    field?.flush();
    if (type === 'play_card' || type === 'interrupt') field?.focus();
  }
</script>

<main {@attach aboveKeyboard} {@attach keepFocusInPlay}>
  <div class={['desk', { deciding }]}>
    <div class="bar"><Bar {game} /></div>
    <div class="players"><Players {game} /><ModelNotice session={game.session} /></div>
    {#if game.goal}<Goal {game} view={game.goal} />{/if}
    <Calls {game} />
    <div class="sheet"><Page {game} {pointing} /></div>
    <Margin {game} {caption} />
    {#if vote === null}
      <Leftovers
        place={game.session.code}
        title={drafts.notSent}
        compact
        onreuse={writes ? (words) => field?.append(words) : undefined}
      />
    {/if}
    <div class="row pen">
      <Field bind:this={field} {game} />
      {#if listener !== undefined}
        {#each REACTIONS as reaction (reaction)}
          <button data-repeats onclick={() => game.session.say({ type: 'react', seat: listener, reaction })}>
            <img src={reactionUrl(reaction)} alt={t.reactions[reaction]} />
          </button>
        {/each}
      {/if}
    </div>
    <div class="hands">
      {#if game.hands.length > 0}
        <Hands {game}>
          {#snippet open(hand, cover)}<TypedHand {game} {hand} {cover} {acting} />{/snippet}
        </Hands>
      {:else}
        <p class="panel">{tale.latecomer}</p>
      {/if}
    </div>
  </div>
</main>

<style>
  main {
    position: fixed;
    inset: 0 0 auto;
    container: desk / size;
    height: 100dvh;
  }

  .desk {
    display: flex;
    flex-direction: column;
    gap: 0.25rem;
    height: 100%;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) max(0.3rem, env(safe-area-inset-bottom))
      env(safe-area-inset-left);
    overflow: hidden auto;
  }

  .sheet,
  .pen {
    width: min(100% - 0.8rem, 46rem);
    margin: 0 auto;
  }

  .sheet {
    display: flex;
    flex: 1 1 0;
    min-height: 4.2rem;
    font-size: 1.05rem;
  }

  .pen {
    gap: 0;
  }

  .pen button {
    display: grid;
    place-items: center;
    width: var(--target);
    height: 2.4rem;
  }

  .pen button:active {
    transform: scale(1.25);
  }

  img {
    width: 1.8rem;
    height: 1.8rem;
  }

  @container desk (max-height: 42rem) {
    .deciding .hands {
      display: none;
    }
  }

  /* The keyboard is open. */
  @container desk (max-height: 26rem) {
    .desk {
      --target: 2rem;
      --page-margin: 0.1em 0.45em;
      --bar-size: 1rem;
    }

    .players {
      display: none;
    }

    .sheet {
      font-size: 1rem;
    }
  }

  @container desk (min-width: 44rem) and (min-height: 34rem) {
    .sheet {
      --page-margin: 0.9em 1.6em;
      font-size: 1.3rem;
    }

    .pen {
      font-size: 1.1rem;
    }
  }
</style>
