<!-- Renames, shares or deletes a deck or a story. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { common } from '../i18n/messages';
  import { HAS_SERVER } from '../net/host';
  import type { ShelfItem } from '../protocol';
  import Dialog from '../ui/Dialog.svelte';
  import { ask } from './api';
  import { t } from './messages';
  import Outcome from './Outcome.svelte';
  import Sharing from './Sharing.svelte';
  import { Task } from './task.svelte';

  interface Props {
    item: { id: string; title: string; link: string | null };
    changed: () => void;
    deleted: () => void;
    onclose: () => void;
  }

  const { item, changed, deleted, onclose }: Props = $props();

  const [renaming, deleting] = [new Task(), new Task()];
  let title = $state(untrack(() => item.title));
  let doubting = $state(false);

  function rename(event: SubmitEvent): void {
    event.preventDefault();
    void renaming.run(
      () => ask<ShelfItem>('PUT', `shelf/items/${item.id}/title`, title),
      () => (changed(), onclose()),
    );
  }

  function remove(): void {
    const { id } = item;
    void deleting.run(() => ask('DELETE', `shelf/items/${id}`), deleted);
  }
</script>

<Dialog title={item.title} {onclose}>
  <form class="row" onsubmit={rename}>
    <input class="field" bind:value={title} aria-label={t.title} autocomplete="off" />
    <button class="button">{t.rename}</button>
  </form>
  <Outcome task={renaming} />
  <h3>{t.share}</h3>
  {#if HAS_SERVER}<Sharing {item} {changed} />{:else}<p class="soft">{t.shareHow}</p>{/if}
  <hr />
  {#if doubting}<p role="alert">{t.deleteAsk(item.title)}</p>{/if}
  <div class="row even">
    <button class="button" onclick={() => (doubting = !doubting)}>
      {doubting ? common.cancel : t.delete}
    </button>
    {#if doubting}
      <button class="button alarm" onclick={remove}>
        {t.deleteYes}
      </button>
    {/if}
  </div>
  <Outcome task={deleting} />
</Dialog>

<style>
  form .button {
    flex: none;
  }

  h3 {
    margin-top: 0.5rem;
    font-size: 1.1rem;
  }

  hr {
    width: 100%;
    margin: 0.3rem 0;
    border: 0;
    border-top: 1px solid var(--line);
  }
</style>
