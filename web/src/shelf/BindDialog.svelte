<script lang="ts">
  import { toggled } from '../lists';
  import type { ShelfEntry, ShelfItem } from '../protocol';
  import { go } from '../route.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { ask } from './api';
  import { t } from './messages';
  import Outcome from './Outcome.svelte';
  import { itemPath } from './paths';
  import { Task } from './task.svelte';

  interface Props {
    stories: ShelfEntry[];
    detail: (story: ShelfEntry) => string;
    onclose: () => void;
  }

  const { stories, detail, onclose }: Props = $props();

  const task = new Task();
  let chosen: ShelfEntry[] = $state.raw([]);

  function toggle(story: ShelfEntry): void {
    chosen = toggled(chosen, story);
  }

  function bind(): void {
    const ids = chosen.map(({ id }) => id);
    void task.run(
      () => ask<ShelfItem>('POST', 'shelf/collections', ids),
      ({ id }) => go(itemPath(id)),
    );
  }
</script>

<Dialog title={t.bind} {onclose}>
  <p class="soft">{t.bindHow}</p>
  {#each stories as story (story.id)}
    <label class="check">
      <input type="checkbox" onchange={() => toggle(story)} />
      <span>
        {#if chosen.includes(story)}<b>{chosen.indexOf(story) + 1}.&nbsp;</b>{/if}{story.title}<small>
          {detail(story)}
        </small>
      </span>
    </label>
  {/each}
  <Outcome {task} />
  <button class="button primary" disabled={chosen.length < 2} onclick={bind}>
    {t.bindThem(chosen.length)}
  </button>
</Dialog>
