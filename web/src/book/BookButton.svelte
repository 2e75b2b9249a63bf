<!-- Opens a game's book over the table. -->
<script lang="ts">
  import { onDestroy, type Snippet } from 'svelte';
  import type { Answer } from '../net/api';
  import { tokenFor } from '../net/identity';
  import type { Code, KeptStory, TableStories } from '../protocol';
  import { put } from '../shelf/api';
  import Outcome from '../shelf/Outcome.svelte';
  import { Task } from '../shelf/task.svelte';
  import { notices } from '../ui/notices.svelte';
  import { t } from './messages';
  import { reading } from './reading.svelte';

  interface Props {
    table: Code;
    game: number;
    /** Resolves once the server has what was typed on this device. */
    flush?: () => Promise<void>;
    class: string;
    children?: Snippet;
  }

  const { table, game, flush, class: look, children }: Props = $props();

  const task = new Task();
  let gone = false;

  onDestroy(() => {
    gone = true;
    if (reading.book) reading.book.tableMovedOn = true;
  });

  async function find(): Promise<Answer<KeptStory | undefined>> {
    // The end screen may be gone, with its props, before the answer comes.
    const request: TableStories = { table, token: tokenFor(table), from: game };
    await flush?.();
    const { value, trouble } = await put<KeptStory[]>('POST', 'shelf/stories', request);
    return trouble ? { trouble } : { value: value.find((book) => book.game === request.from) };
  }

  function show(book: KeptStory | undefined): void {
    if (book) reading.book = { ...book, tableMovedOn: gone };
    else notices.warn(t.nothingTold);
  }
</script>

<button class={look} aria-busy={task.busy} onclick={() => task.run(find, show)}>
  {@render children?.()}{t.open}
</button>
<Outcome task={{ trouble: task.trouble }} />
