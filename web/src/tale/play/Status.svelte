<!-- What has just happened, and the one clock that matters now. -->
<script lang="ts">
  import { common } from '../../i18n/messages';
  import type { Game } from '../game';
  import { t } from '../messages';
  import Countdown from './Countdown.svelte';

  /** A `lesson` takes the place of the caption, and of the words over a clock. */
  const { game, caption, lesson }: { game: Game; caption: string; lesson?: string } = $props();

  const {
    teller,
    waiting,
    answerable,
    turned_up: turnedUp,
    held_for: heldFor,
    together,
  } = $derived(game.view);
  const absence = $derived(game.clock('absence'));
  const opening = $derived.by(() => {
    const { setup } = game.state;
    if (turnedUp.length > 0) return t.alphabet(game.name(teller));
    const wasSlowest = setup.game === 'tale' && setup.slowest === teller && game.view.played.length === 0;
    return wasSlowest ? t.slowestStarts(game.name(teller)) : '';
  });
</script>

<div class="status">
  {#if waiting}
    <p>{t.waitingHow}</p>
  {:else if heldFor !== undefined}
    <p class="open">
      {game.isOnly(heldFor) && !game.isChilds ? t.findYours : t.findsCard(game.name(heldFor))}
    </p>
  {:else if absence}
    <p>{t.tellerAway(game.name(teller))}</p>
    <Countdown {game} clock={absence} />
  {:else if answerable && !together && !game.isChilds}
    <p class="open">{lesson ?? (game.isOnly(teller) ? t.carryOn : t.answerable)(common.kinds[answerable])}</p>
    <Countdown {game} clock={game.clock('family')} />
  {:else}
    <p>{lesson ?? (caption || opening)}</p>
  {/if}
</div>

<style>
  /* Two lines are kept free, so that the cards above do not jump as the words change. */
  .status {
    display: flex;
    flex-direction: column;
    justify-content: center;
    width: min(100%, 30em);
    min-height: 2.4em;
    margin: 0 auto;
    padding: 0 0.8rem;
    color: var(--soft);
    font-size: 0.92em;
    line-height: 1.15;
    text-align: center;
  }

  .open {
    color: var(--accent);
  }
</style>
