<!-- Binds the last stories of each of a class's tables into one book. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Answer } from '../net/api';
  import type { Code, ShelfItem } from '../protocol';
  import { go } from '../route.svelte';
  import { ask } from '../shelf/api';
  import Outcome from '../shelf/Outcome.svelte';
  import { itemPath } from '../shelf/paths';
  import { Task } from '../shelf/task.svelte';
  import { notices } from '../ui/notices.svelte';
  import { keepStories } from '../shelf/keep';
  import { t } from './messages';

  const { tables, class: look, children }: { tables: Code[]; class: string; children?: Snippet } = $props();

  const task = new Task();

  async function bind(): Promise<Answer<ShelfItem | null>> {
    const ids: string[] = [];
    for (const table of tables) {
      const { value, trouble } = await keepStories(table);
      if (trouble) return { trouble };
      ids.push(...value.slice(-1).map(({ id }) => id));
    }
    return ids.length > 0 ? ask('POST', 'shelf/collections', ids) : { value: null };
  }
</script>

<button
  class={look}
  aria-busy={task.busy}
  onclick={() => task.run(bind, (book) => (book ? go(itemPath(book.id)) : notices.warn(t.noneFinished)))}
>
  {@render children?.()}{t.openClass}
</button>
<Outcome {task} />
