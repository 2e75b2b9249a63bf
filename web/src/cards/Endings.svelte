<!-- A player's secret endings, for as long as they look. -->
<script lang="ts">
  import type { Face } from '../ui/art';
  import Dialog from '../ui/Dialog.svelte';
  import TaleCard from '../ui/TaleCard.svelte';
  import type { Move, Piles } from './hand';
  import { t } from './messages';

  interface Props {
    piles: Piles;
    face: (card: number) => Face;
    make: (move: Move) => void;
    /** Whether one of them has just been drawn. */
    changed: boolean;
    onclose: () => void;
  }

  const { piles, face, make, changed, onclose }: Props = $props();
</script>

<Dialog title={t.endings(piles.endings.length)} {onclose}>
  <ul class="bare row">
    {#each piles.endings as card, place (place)}
      <li class="stack">
        <TaleCard card={face(card)} />
        <button
          class={['button', { primary: piles.hand.length === 0 }]}
          onclick={() => make({ type: 'tell', card })}
        >
          {t.tell}
        </button>
        <button class="button" onclick={() => make({ type: 'change_ending', card })}>{t.changeEnding}</button>
      </li>
    {/each}
  </ul>
  <p class="soft" role="status">{changed ? t.changeCosts : t.endingHow}</p>
</Dialog>

<style>
  ul {
    justify-content: center;
  }

  li {
    flex: 0 1 max(10rem, min(14rem, 34dvh));
    gap: 0.4rem;
    min-width: 0;
  }

  .button {
    padding-inline: 0.3rem;
  }
</style>
