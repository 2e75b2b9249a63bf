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

  /** Null for what has no voice to give. */
  let voices: boolean | null = $state(null);
  const voicesPath = $derived(`shelf/items/${item.id}/link/voices`);

  $effect(() => {
    if (link) void ask<boolean | null>('GET', voicesPath).then(({ value }) => (voices = value ?? null));
  });

  async function shareVoices(shared: boolean): Promise<void> {
    const before = voices;
    voices = shared;
    await task.run(() => ask('PUT', voicesPath, shared), changed);
    if (task.trouble) voices = before;
  }

  void ask<ShelfView>('GET', 'shelf').then(({ value }) => (welcome = value));

  function toggle(): void {
    void task.run(
      () => ask<string | null>(link ? 'DELETE' : 'POST', `shelf/items/${item.id}/link`),
      (made) => {
        [link, copied, voices] = [made, false, null];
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
  {#if voices !== null}
    <label class="check">
      <input type="checkbox" disabled={task.busy} bind:checked={() => !!voices, shareVoices} />
      <span>{t.linkVoices}<small>{t.linkVoicesHow}</small></span>
    </label>
  {/if}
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
