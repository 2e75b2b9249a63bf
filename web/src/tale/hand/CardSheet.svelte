<!-- A closer look at a card, with what can be done with it. -->
<script lang="ts">
  import { common } from '../../i18n/messages';
  import type { Action, CardId, Hand } from '../../protocol';
  import Dialog from '../../ui/Dialog.svelte';
  import TaleCard from '../../ui/TaleCard.svelte';
  import { offersFor, type Game } from '../game';
  import { t } from '../messages';
  import { actionLabel, whyNot } from './labels';

  interface Props {
    game: Game;
    hand: Hand;
    card: CardId;
    act: (action: Action) => void;
    onclose: () => void;
  }

  const { game, hand, card, act, onclose }: Props = $props();

  const face = $derived(game.card(card));
  const actions = $derived(offersFor(hand, card));
  const why = $derived(whyNot(game, hand, card));
</script>

<Dialog title={face.kind === 'ending' ? common.kinds.ending : game.label(card)} {onclose}>
  <div class="card"><TaleCard card={face} /></div>
  {#each actions as action, index (actionLabel(action, game))}
    {const trade = $derived(action.type === 'trade_ending')}
    <button class={['button', { primary: index === 0 && !trade }]} onclick={() => act(action)}>
      {actionLabel(action, game)}
    </button>
    {#if trade}<p class="soft">{t.tradeHow}</p>{/if}
  {:else}
    <p class="soft why">{why}</p>
  {/each}
</Dialog>

<style>
  .card {
    width: min(14rem, 34dvh);
    margin: 0 auto 0.2rem;
  }

  p {
    text-align: center;
  }

  .why {
    min-height: var(--target);
  }
</style>
