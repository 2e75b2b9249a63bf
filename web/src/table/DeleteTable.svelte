<!-- For the host by right. -->
<script lang="ts">
  import { common } from '../i18n/messages';
  import { explain } from '../i18n/problems';
  import { deleteTable } from '../net/api';
  import type { Session } from '../net/session.svelte';
  import { go, HOME } from '../route.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { notices } from '../ui/notices.svelte';
  import { noteLastTable } from './arrival';
  import { t } from './messages';

  const { session }: { session: Session } = $props();

  let asking = $state(false);

  async function remove(): Promise<void> {
    const { trouble } = await deleteTable(session.code);
    if (trouble && trouble.code !== 'no_such_table') return notices.warn(explain(trouble));
    noteLastTable(null);
    go(HOME);
  }
</script>

{#if session.state?.you.owner}
  <button class="link" onclick={() => (asking = true)}>{t.deleteTable}</button>
{/if}

{#if asking}
  <Dialog title={t.deleteTable} onclose={() => (asking = false)}>
    <p>{t.deleteTableHow}</p>
    <div class="row even">
      <button class="button" onclick={() => (asking = false)}>{common.cancel}</button>
      <button class="button alarm" onclick={remove}>{t.confirm}</button>
    </div>
  </Dialog>
{/if}
