<!-- The options of what is on one's shelf; for anything else, a way to copy it there. -->
<script lang="ts">
  import { go } from '../route.svelte';
  import type { ShelfItem } from '../protocol';
  import { notices } from '../ui/notices.svelte';
  import { put } from './api';
  import { copyBuiltIn } from './built-in';
  import ItemDialog from './ItemDialog.svelte';
  import { t } from './messages';
  import type { Opened } from './opened.svelte';
  import { itemPath } from './paths';
  import { explainShelf } from './problems';
  import { Task } from './task.svelte';

  const { opened, deleted }: { opened: Opened; deleted: () => void } = $props();

  const task = new Task();
  const { item, source } = $derived(opened);
  let open = $state(false);

  async function copy(): Promise<void> {
    await task.run(
      () =>
        'builtIn' in source
          ? copyBuiltIn(source.builtIn, t.copyOf(t.builtIn[source.builtIn] ?? ''))
          : put<ShelfItem>('POST', 'shelf/copies', undefined, 'link' in source ? source.link : ''),
      ({ id }) => go(itemPath(id)),
    );
    if (task.trouble) notices.warn(explainShelf(task.trouble));
  }
</script>

{#if item}
  <button class="button" onclick={() => (open = true)}>{t.shareOrRename}</button>
  {#if open}
    <ItemDialog
      item={{ ...item, title: item.work.title }}
      changed={() => opened.load()}
      {deleted}
      onclose={() => (open = false)}
    />
  {/if}
{:else}
  <button class="button" aria-busy={task.busy} onclick={copy}>{t.keepCopy}</button>
{/if}
