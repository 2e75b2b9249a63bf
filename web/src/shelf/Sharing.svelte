<script lang="ts">
  import { untrack } from 'svelte';
  import type { ShelfView } from '../protocol';
  import { serverUrl } from '../net/link.svelte';
  import { copyFrom } from '../ui/clipboard';
  import { ask } from './api';
  import { t } from './messages';
  import Outcome from './Outcome.svelte';
  import { sharedPath } from './paths';
  import { Task } from './task.svelte';

  const { item, changed }: { item: { id: string; link: string | null }; changed: () => void } = $props();

  const task = new Task();
  let link = $state(untrack(() => item.link));
  let welcome: ShelfView | undefined = $state.raw();
  let field: HTMLInputElement | undefined = $state();
  let copied = $state(false);

  void ask<ShelfView>('GET', 'shelf').then(({ value }) => (welcome = value));

  function toggle(): void {
    void task.run(
      () => ask<string | null>(link ? 'DELETE' : 'POST', `shelf/items/${item.id}/link`),
      (made) => {
        [link, copied] = [made, false];
        changed();
      },
    );
  }
</script>

<p class="soft">{t.shareHow}</p>
{#if link}
  <div class="row">
    <input
      class="field"
      bind:this={field}
      readonly
      value={serverUrl({ welcome }) + sharedPath(link)}
      aria-label={t.link}
    />
    <button class="button primary" onclick={async () => (copied = !!field && (await copyFrom(field)))}>
      {copied ? t.copied : t.copy}
    </button>
  </div>
{/if}
<button class="button" onclick={toggle}>
  {link ? t.revoke : t.makeLink}
</button>
<Outcome {task} />

<style>
  .primary {
    flex: none;
  }
</style>
