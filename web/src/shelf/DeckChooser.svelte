<script lang="ts">
  import Check from '../ui/Check.svelte';
  import { BUILT_IN } from './built-in';
  import type { DeckChoice } from './deck-choice.svelte';
  import { t } from './messages';
  import { SHELF } from './paths';

  const { choice }: { choice: DeckChoice } = $props();

  const { decks, own } = $derived(choice.chosen);
  /** Chosen by an earlier host, or deleted from the shelf since. */
  const others = $derived(own.filter(({ item }) => !choice.mine.some(({ id }) => id === item)));
</script>

<div>
  {#each Object.keys(BUILT_IN).filter((name) => BUILT_IN[name]?.game === choice.game) as name (name)}
    <Check
      label={t.packs[name]?.name ?? t.boxed}
      how={t.packs[name]?.how}
      checked={decks.includes(name)}
      set={(on) => choice.setBuiltIn(name, on)}
    />
  {/each}
  {#each choice.mine as { id, title, cards } (id)}
    <Check
      label={title}
      how={t.cards(cards)}
      checked={own.some(({ item }) => item === id)}
      set={(on) => choice.setOwn(id, on)}
    />
  {/each}
  {#each others as { item, title } (item)}
    <Check label={title} checked set={(on) => choice.setOwn(item, on)} />
  {/each}
  <a class="link" href={SHELF} target="_blank">{choice.lost ? t.lost : t.makeOwn}</a>
</div>
