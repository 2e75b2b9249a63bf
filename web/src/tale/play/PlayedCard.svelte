<!-- A card on the table, with who played it. -->
<script lang="ts">
  import type { Played } from '../../protocol';
  import Avatar from '../../table/Avatar.svelte';
  import TaleCard from '../../ui/TaleCard.svelte';
  import type { Game } from '../game';
  import { t } from '../messages';

  const { game, played, turnedUp = false }: { game: Game; played: Played; turnedUp?: boolean } = $props();

  const by = $derived(turnedUp ? t.turnedUpBy : played.interrupt ? t.interruptedWith : t.playedBy);
</script>

<div>
  <TaleCard card={game.card(played.card)} />
  <span class="by">
    <Avatar session={game.session} seat={played.seat} />{#if played.interrupt}<b aria-hidden="true">!</b>{/if}
  </span>
  <span class="unseen">{by(game.name(played.seat))}</span>
</div>

<style>
  div {
    position: relative;
    container-type: inline-size;
  }

  .by {
    position: absolute;
    top: -0.5em;
    left: 50%;
    display: flex;
    align-items: center;
    border-radius: 1em;
    background: var(--ground);
    box-shadow: 0 0 0 0.12em var(--ground);
    font-size: min(0.68rem, 17cqw);
    transform: translateX(-50%);
  }

  b {
    padding: 0 0.5em 0 0.3em;
    color: var(--accent);
    font-size: 1.3em;
    line-height: 1;
  }
</style>
