<!-- Corrections whose book is not on the shelf. They are kept, since it may come back. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import UnsavedWords from '../drafts/UnsavedWords.svelte';
  import type { ShelfEntry } from '../protocol';
  import { ask, pathOf, refused } from '../shelf/api';
  import { isOurs } from '../shelf/owner';
  import { t } from './messages';
  import { bookDrafts, typedIn } from './stored-corrections';

  const { listed }: { listed: ShelfEntry[] } = $props();

  const missing = $derived(
    bookDrafts
      .entries()
      .filter(([id, draft]) => bookDrafts.refusals.has(id) && isOurs(draft) && typedIn(draft)),
  );

  /** A search lists only some of the books. */
  async function lookFor(entries: ShelfEntry[]): Promise<void> {
    for (const [id] of bookDrafts.entries()) {
      const answer = entries.some((entry) => entry.id === id) ? undefined : await ask('GET', pathOf({ id }));
      const isMissing = answer && (refused(answer, 'no_such_item') || refused(answer, 'no_shelf'));
      bookDrafts.noteRefusal(id, isMissing ? answer.trouble : undefined);
    }
  }

  $effect(() => {
    const entries = listed;
    untrack(() => void lookFor(entries));
  });
</script>

{#each missing as [id, draft] (id)}
  <UnsavedWords
    title={t.bookMissing}
    text={typedIn(draft)}
    about={draft.about}
    ondiscard={() => bookDrafts.set(id, undefined)}
  />
{/each}
