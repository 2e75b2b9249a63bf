<!-- All that a latecomer needs, in a corner. A tap brings the QR code back. -->
<script lang="ts">
  import type { Session } from '../../net/session.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import JoinUs, { addressToType } from './JoinUs.svelte';
  import { t } from './messages';

  const { session }: { session: Session } = $props();

  let open = $state(false);
</script>

<button onclick={() => (open = true)}>
  <span>{t.join}</span>
  <span>{addressToType(session)}</span>
  <b data-testid="code">{session.code}</b>
</button>
{#if open}
  <Dialog title={t.join} onclose={() => (open = false)}>
    <div><JoinUs {session} /></div>
  </Dialog>
{/if}

<style>
  button {
    display: grid;
    min-height: 44px;
    color: var(--soft);
    font-size: max(0.68rem, 14px);
    line-height: 1.1;
    overflow-wrap: anywhere;
    text-align: center;
  }

  b {
    color: var(--accent);
    font-size: 1.5em;
    letter-spacing: 0.08em;
  }

  div {
    width: min(100%, 52dvh);
    margin: auto;
  }
</style>
