<!-- What there is to point to. Each word keeps its place, so that the hand learns where it is. -->
<script lang="ts">
  import Picture from '../../builder-kit/Picture.svelte';
  import type { BuilderPicture, CardId } from '../../protocol';
  import { usePlay } from '../play.svelte';
  import { voice } from '../voice.svelte';
  import { t } from './messages';
  import { spoken } from './spoken';
  import Tile from './Tile.svelte';
  import { type Group, GROUPS, wordFace, wordsOf } from './words';

  const { cards, onchoose }: { cards: CardId[]; onchoose: (picture: BuilderPicture) => void } = $props();

  const play = usePlay();
  const id = $props.id();
  let open: Group = $state('move');
</script>

<div class="cards" role="group" aria-label={t.cards} style:--count={cards.length}>
  {#each cards as card (card)}<Tile face={play.card(card)} onclick={() => onchoose({ card })} />{/each}
</div>
<div class="groups" role="group" aria-label={t.groups}>
  {#each GROUPS as [group, picture] (group)}
    <button
      class="pill"
      aria-pressed={group === open}
      aria-controls={id}
      onclick={() => ((open = group), voice.announce(spoken.groups[group]))}
    >
      <Picture name={picture} size="1.9em" />{spoken.groups[group]}
    </button>
  {/each}
</div>
<div class="tiles" {id} role="group" aria-label={spoken.groups[open]}>
  {#each wordsOf(open) as word (word)}<Tile face={wordFace(word)} onclick={() => onchoose({ word })} />{/each}
</div>

<style>
  .cards,
  .groups {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 6px;
  }
  .pill {
    flex-direction: column;
    gap: 0;
    padding: 2px 0;
    border-radius: 16px;
    font-size: 0.75rem;
    line-height: 1;
  }
  @media (min-width: 640px) {
    .cards {
      grid-template-columns: repeat(var(--count), minmax(0, 1fr));
      gap: 10px;
    }
    .groups {
      gap: 10px;
    }
    .pill {
      flex-direction: row;
      gap: 8px;
      font-size: clamp(0.9rem, 2vh, 1.5rem);
    }
  }
</style>
