<!-- What is in a bin, each with the way to bring it back or to delete it for good. -->
<script lang="ts">
  import { day } from '../i18n/dates';
  import { common } from '../i18n/messages';
  import type { Answer } from '../net/api';
  import type { BinEntry } from '../protocol';
  import { t } from './bin-messages';
  import Outcome from './Outcome.svelte';
  import { Task } from './task.svelte';

  interface Props {
    /** Asks something of the bin. `path` is empty, or a slash and an id. */
    ask: <T>(method: string, path: string) => Promise<Answer<T>>;
    changed: () => void;
  }

  const { ask, changed }: Props = $props();

  const task = new Task();
  let entries: BinEntry[] | undefined = $state.raw();
  let doubted: string | undefined = $state();

  async function list(): Promise<Answer<unknown>> {
    const answer = await ask<BinEntry[]>('GET', '');
    entries = answer.value ?? entries;
    return answer;
  }

  function act(method: string, chosen: BinEntry[]): void {
    doubted = undefined;
    void task.run(async () => {
      let failed: Answer<unknown> | undefined;
      for (const { id } of chosen) {
        const answer = await ask(method, `/${id}`);
        if (answer.trouble) failed = answer;
      }
      const listed = await list();
      changed();
      return failed ?? listed;
    });
  }

  void task.run(list);
</script>

<p class="soft">{entries?.length === 0 ? t.empty : t.how}</p>
<Outcome {task} />
<ul class="bare stack">
  {#each entries ?? [] as entry (entry.id)}
    {const name = $derived(t.names[entry.kind](entry.title, day(entry.told_at ?? 0)))}
    <li class="wrapping" aria-label={name}>
      <p>
        <b><bdi>{name}</bdi></b>
        <small class="soft">{(entry.aged ? t.aged : t.deleted)(day(entry.deleted_at))}</small>
      </p>
      {#if doubted === entry.id}
        <p role="alert">{t.sure}</p>
        <button class="button" onclick={() => (doubted = undefined)}>{common.cancel}</button>
        <button class="button alarm" onclick={() => act('DELETE', [entry])}>{t.yes}</button>
      {:else}
        <button class="button" onclick={() => act('POST', [entry])}>{t.bringBack}</button>
        <button class="link" onclick={() => (doubted = entry.id)}>{t.forGood}</button>
      {/if}
    </li>
  {/each}
</ul>
{#if entries && entries.length > 1}
  <button class="button" onclick={() => act('POST', entries ?? [])}>{t.bringAllBack}</button>
{/if}

<style>
  p {
    text-align: start;
  }

  li p {
    flex: 1 1 100%;
    overflow-wrap: anywhere;
  }

  small {
    display: block;
  }
</style>
