<!-- A young teller's closer look at a card: a green button plays it, a red one throws it away. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Action, CardId, Hand } from '../../protocol';
  import Dialog from '../../ui/Dialog.svelte';
  import TaleCard from '../../ui/TaleCard.svelte';
  import { offersFor, type Game } from '../game';
  import { actionLabel } from '../hand/labels';
  import { t as tale } from '../messages';
  import Listen from './Listen.svelte';
  import { t } from './messages';
  import SignButton from './SignButton.svelte';
  import { announce, cardSpeech } from './speech';
  import { spoken } from './spoken';

  interface Props {
    game: Game;
    hand: Hand;
    card: CardId;
    act: (action: Action) => void;
    onclose: () => void;
  }

  const { game, hand, card, act, onclose }: Props = $props();

  const PLAYS: Action['type'][] = ['play_card', 'play_ending', 'interrupt'];

  const face = $derived(game.card(card));
  const actions = $derived(offersFor(hand, card));
  const discard = $derived(actions.find(({ type }) => type === 'discard'));
  /** A child who has just passed is choosing what to throw away, and green must not mean "interrupt" then. */
  const play = $derived(
    actions.find(({ type }) => PLAYS.includes(type) && !(discard && type === 'interrupt')),
  );
  /** A teller's card is only waiting for the beat to end. */
  const mayPlay = $derived(play !== undefined || (game.view.teller === hand.seat && face.kind !== 'ending'));
  const speech = $derived([
    cardSpeech(game, card, play !== undefined),
    discard ? spoken.throwAway : mayPlay ? spoken.play : '',
  ]);

  onMount(() => announce(speech));
</script>

<Dialog title={face.kind === 'ending' ? t.ending : game.label(card)} {onclose}>
  <div class="card"><TaleCard card={face} /></div>
  <div class="row">
    <Listen {speech} />
    {#if discard}<SignButton sign="bin" tone="alarm" label={tale.discard} onclick={() => act(discard)} />{/if}
    {#if play || !discard}
      <SignButton
        sign="check"
        tone="green"
        label={play ? actionLabel(play, game) : t.notYet}
        disabled={!play}
        onclick={() => play && act(play)}
      />
    {/if}
  </div>
</Dialog>

<style>
  .card {
    width: min(17rem, 100%, 44dvh);
    margin: 0 auto;
  }

  .row {
    justify-content: center;
  }
</style>
