<!-- Keeps a finished game's book on the shelf, and opens it over the table. -->
<script lang="ts">
  import { onDestroy, untrack, type Snippet } from 'svelte';
  import type { Code } from '../protocol';
  import Outcome from '../shelf/Outcome.svelte';
  import { Task } from '../shelf/task.svelte';
  import { expectLateWords, keepStories, lastKept } from '../shelf/keep';
  import { t } from './messages';
  import { reading } from './reading.svelte';

  interface Props {
    table: Code;
    game: number;
    /** Whether to keep it unasked. A child's device does not. */
    eager: boolean;
    /** How much is written. A listened tale's last words can come after its end. */
    written?: number;
    listened?: boolean;
    class: string;
    children?: Snippet;
  }

  const { table, game, eager, written = 0, listened = false, class: look, children }: Props = $props();

  const task = new Task();
  let keeping: Promise<unknown> | undefined;

  let keptAt: number | undefined;

  $effect(() => {
    const grew = keptAt !== undefined && written !== keptAt;
    if (!eager || (lastKept(table) >= game && !grew)) return;
    keptAt = written;
    const earlier = keeping;
    keeping = untrack(async () => {
      // The end screen may be gone, with its props, before the answer comes.
      const [at, number, late] = [table, game, listened];
      await earlier;
      const { value, trouble } = await keepStories(at, number);
      task.trouble = trouble;
      const story = value?.find((kept) => kept.game === number);
      if (story && late) expectLateWords(at, story);
    });
  });

  let gone = false;

  onDestroy(() => {
    gone = true;
    if (reading.book) reading.book.tableMovedOn = true;
  });

  function open(): void {
    void task.run(
      async () => (await keeping, keepStories(table, game)),
      (kept) => {
        const id = kept.find((story) => story.game === game)?.id;
        if (id) reading.book = { id, tableMovedOn: gone };
        else task.trouble = { code: 'not_seated' };
      },
    );
  }
</script>

<button class={look} aria-busy={task.busy} onclick={open}>{@render children?.()}{t.open}</button>
<Outcome task={{ trouble: task.trouble }} />
