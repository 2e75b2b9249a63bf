<!-- The host's ways to put things right: taking back the last move, and holding the floor. -->
<script lang="ts">
  import type { HostAction } from '../../protocol';
  import Avatar from '../../table/Avatar.svelte';
  import Glyph from '../../ui/Glyph.svelte';
  import type { Game } from '../game';
  import { t } from '../messages';

  const { game, direct }: { game: Game; direct: (action: HostAction) => void } = $props();

  const id = $props.id();
  const { undo, turn, teller, players, paused, waiting, held_for: heldFor } = $derived(game.view);
  const mayHold = $derived(!game.disputed && !paused && !waiting && heldFor === undefined);
  const listeners = $derived(
    players.filter(
      ({ seat, presence }) =>
        seat !== teller && presence === 'present' && !game.session.sitter(seat)?.computer,
    ),
  );
</script>

{#if undo}
  <button class="button" onclick={() => direct({ undo: { step: undo.step } })}>
    <Glyph name="undo" />{t.undo(t.moves[undo.what](game.name(undo.seat)))}
  </button>
{/if}
{#if mayHold && listeners.length > 0}
  <div role="group" aria-labelledby={id}>
    <p {id} class="soft">{t.holdFor}</p>
    <div class="row">
      {#each listeners as { seat } (seat)}
        <button
          class="button"
          aria-label={t.waitFor(game.name(seat))}
          onclick={() => direct({ hold: { turn, seat } })}
        >
          <Avatar session={game.session} {seat} /><bdi class="one-line">{game.name(seat)}</bdi>
        </button>
      {/each}
    </div>
  </div>
{/if}

<style>
  .row {
    flex-wrap: wrap;
    gap: 0.4rem;
    margin-top: 0.3rem;
  }

  .row .button {
    max-width: 100%;
    padding-inline: 0.5em 0.8em;
  }
</style>
