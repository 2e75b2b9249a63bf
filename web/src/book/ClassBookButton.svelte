<!-- Opens the one book of every story told at a class's tables. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Answer } from '../net/api';
  import { tokenFor } from '../net/identity';
  import type { Code, ShelfItem } from '../protocol';
  import { go } from '../route.svelte';
  import { put } from '../shelf/api';
  import Outcome from '../shelf/Outcome.svelte';
  import { itemPath } from '../shelf/paths';
  import { Task } from '../shelf/task.svelte';
  import { notices } from '../ui/notices.svelte';
  import { t } from './messages';

  interface Props {
    tables: Code[];
    /** The class's, if it has one. */
    name?: string;
    class: string;
    children?: Snippet;
  }

  const { tables, name, class: look, children }: Props = $props();

  const task = new Task();

  function find(): Promise<Answer<ShelfItem | null>> {
    const body = tables.map((table) => ({ table, token: tokenFor(table), class: name }));
    return put('POST', 'shelf/class-books', body);
  }
</script>

<button
  class={look}
  aria-busy={task.busy}
  onclick={() => task.run(find, (book) => (book ? go(itemPath(book.id)) : notices.warn(t.nothingTold)))}
>
  {@render children?.()}{t.openClass}
</button>
<Outcome {task} />
