<!-- A code that works once, for the device that is to have a shelf or a table again. -->
<script lang="ts">
  import { serverUrl } from '../net/link.svelte';
  import type { OperatorView } from '../protocol';
  import { BACK } from '../route.svelte';
  import { explainShelf } from '../shelf/problems';
  import { Task } from '../shelf/task.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { notices } from '../ui/notices.svelte';
  import Qr from '../ui/Qr.svelte';
  import { operate } from './api';
  import { t } from './messages';

  const { view, path, label }: { view: OperatorView; path: string; label: string } = $props();

  const task = new Task();
  const page = $derived(serverUrl({ welcome: view }) + BACK);
  let ticket: string | undefined = $state();

  async function issue(): Promise<void> {
    await task.run(
      () => operate<string>('POST', `${path}/ticket`),
      (issued) => (ticket = issued),
    );
    if (task.trouble) notices.warn(explainShelf(task.trouble));
  }
</script>

<button class="button" onclick={issue}>{label}</button>

{#if ticket}
  <Dialog title={label} onclose={() => (ticket = undefined)}>
    <p>{t.scan}</p>
    <div class="qr"><Qr text="{page}/{ticket}" label={t.qr} /></div>
    <p class="soft">{t.orType(page)}</p>
    <p class="code" data-testid="ticket">{ticket}</p>
    <a class="button" href="{BACK}/{ticket}">{t.here}</a>
  </Dialog>
{/if}

<style>
  .qr {
    width: min(13rem, 60vw);
    margin-inline: auto;
  }

  .soft {
    overflow-wrap: anywhere;
  }

  .code {
    font:
      700 1.6rem ui-monospace,
      monospace;
    text-align: center;
  }
</style>
