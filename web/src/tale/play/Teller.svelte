<!-- Whose turn it is, at a glance. -->
<script lang="ts">
  import type { Game } from '../game';
  import { handover } from '../hand/handover.svelte';
  import { t } from '../messages';

  const { game }: { game: Game } = $props();

  const { teller, paused, waiting } = $derived(game.view);
  /** The next teller must not be called to a screen that shows someone else's hand. */
  const { heldUpBy } = $derived(handover);
  const tells = $derived(
    game.isOnly(teller) ? (game.isChilds ? t.childTells : t.youTell) : t.tells(game.name(teller)),
  );
  const turn = $derived(heldUpBy === undefined ? tells : t.discardsFirst(game.name(heldUpBy)));
  const words = $derived(paused ? t.paused : waiting ? t.waiting : turn);
  const halted = $derived(paused || waiting);
</script>

<h1
  class={{ here: game.holds(teller) && !halted }}
  style:--seat={halted ? 'var(--text)' : game.session.colour(heldUpBy ?? teller)}
>
  {words}
</h1>

<style>
  h1 {
    min-width: 0;
    padding: 0.25em 0.5em;
    border-radius: 2em;
    color: var(--seat);
    font-size: inherit;
    text-align: center;
    transition: background 0.3s;
  }

  .here {
    background: var(--seat);
    box-shadow: 0 0 1.6em var(--seat);
    color: var(--on-seat);
  }
</style>
