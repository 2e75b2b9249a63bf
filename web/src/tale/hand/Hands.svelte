<!-- This device's hands. Where it holds several, each stays covered until its owner opens it. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Action, Hand, Seat } from '../../protocol';
  import Avatar from '../../table/Avatar.svelte';
  import { backUrl } from '../../ui/art';
  import type { Game } from '../game';
  import { t } from '../messages';
  import YoungHand from '../young/YoungHand.svelte';
  import { handover } from './handover.svelte';
  import OpenHand from './OpenHand.svelte';
  import Peek from './Peek.svelte';
  import SharedHands from './SharedHands.svelte';

  interface Props {
    game: Game;
    /** Draws the open hand, in place of the fan. */
    open?: Snippet<[hand: Hand, cover: (() => void) | undefined]>;
  }

  const { game, open }: Props = $props();

  const ANSWERS: Action['type'][] = ['vote', 'object', 'applaud', 'give_in'];

  let opened: Seat | undefined = $state(
    untrack(() => (game.hands.length > 1 ? undefined : game.hands[0]?.seat)),
  );
  const shared = $derived(game.hands.length > 1 && !game.view.together);
  const hand = $derived(game.hands.find(({ seat }) => seat === opened));
  const seats = $derived(game.hands.map(({ seat }) => seat).join());
  /** Whom the table is waiting for. */
  const teller = $derived(game.view.held_for ?? game.view.teller);
  const discarding = $derived(opened !== undefined && game.clock('discard', opened) !== undefined);
  const tellerWaits = $derived(game.holds(teller) && teller !== opened);
  const question = $derived(game.question);
  /** The open seat, while it tells or ends its turn with a discard. */
  const playing = $derived(opened === teller || discarding ? opened : undefined);

  function cover(): void {
    if (shared) opened = undefined;
  }

  // A seat that comes covers them all. One that goes uncovers none: whoever left may still be holding the phone.
  $effect(() => {
    void seats;
    untrack(cover);
  });

  // A turn that is over leaves no hand open, wherever the tale has gone.
  let played: Seat | undefined;
  $effect(() => {
    const before = played;
    played = playing;
    untrack(() => {
      if (played === undefined && before === opened) cover();
    });
  });

  // The phone is about to change hands when the tale comes to another of its seats, once any discard is made.
  $effect(() => {
    void [teller, discarding];
    untrack(() => {
      if (tellerWaits && !discarding) cover();
    });
  });

  $effect(() => {
    if (tellerWaits && discarding) handover.heldUpBy = opened;
    return () => (handover.heldUpBy = undefined);
  });

  // It also changes hands when another of its seats is asked something. A hand can still be opened on purpose meanwhile.
  $effect(() => {
    void question;
    untrack(() => {
      const others = game.hands.filter(({ seat }) => seat !== opened);
      if (others.some(({ offers }) => offers.some(({ type }) => ANSWERS.includes(type)))) cover();
    });
  });
</script>

<svelte:document onvisibilitychange={cover} />

{#snippet face(hand: Hand)}
  {#if open}
    {@render open(hand, shared ? cover : undefined)}
  {:else if game.isYoung(hand.seat)}
    <YoungHand {game} {hand} cover={shared ? cover : undefined} />
  {:else}
    <OpenHand {game} {hand} cover={shared ? cover : undefined} />
  {/if}
{/snippet}

<div class="hand-area">
  {#if game.view.together}
    <SharedHands {game} open={face} />
  {:else if hand}
    {#key hand.seat}{@render face(hand)}{/key}
    {#if shared}<Peek
        {game}
        hands={game.hands.filter((other) => other !== hand)}
        open={(seat) => (opened = seat)}
      />{/if}
  {:else}
    <p class="soft">{t.covered}</p>
    <div class="covers">
      {#each game.hands as { seat } (seat)}
        <button
          class={['button', { primary: seat === teller }]}
          aria-label={t.handOf(game.name(seat))}
          onclick={() => (opened = seat)}
        >
          <img src={backUrl('tale', 'character')} alt="" width="252" height="352" />
          <span class="row"><Avatar session={game.session} {seat} /><bdi>{game.name(seat)}</bdi></span>
        </button>
      {/each}
    </div>
  {/if}
</div>

<style>
  .hand-area {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.3rem;
    justify-content: center;
    padding: 0 0.4rem;
  }

  p {
    text-align: center;
  }

  .covers {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    justify-content: center;
  }

  button {
    flex: 0 1 min(9rem, 50% - 0.25rem);
    flex-direction: column;
    padding: 0.6rem 0.4rem;
    overflow-wrap: anywhere;
  }

  img {
    width: auto;
    height: min(19dvh, 10rem);
  }

  .covers:has(:nth-child(3)) img {
    display: none;
  }

  .row {
    gap: 0.4rem;
  }
</style>
