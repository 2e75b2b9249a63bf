<script lang="ts">
  import type { Session } from '../net/session.svelte';
  import { tablePath } from '../route.svelte';
  import { copyFrom } from '../ui/clipboard';
  import Qr from '../ui/Qr.svelte';
  import ConnectionHelp from './ConnectionHelp.svelte';
  import { serverUrl } from '../net/link.svelte';
  import { t } from './messages';

  const { session }: { session: Session } = $props();

  const link = $derived(serverUrl(session) + tablePath(session.code));
  let field: HTMLInputElement | undefined = $state();
  let copied = $state(false);
</script>

<div class="invite">
  <Qr text={link} label={t.qr} />
  <div class="stack">
    <p class="code" data-testid="code">{session.code}</p>
    <p class="soft">{t.inviteHow}</p>
  </div>
  <div class="row">
    <input class="field" bind:this={field} readonly value={link} aria-label={t.link} />
    <button class="button" onclick={async () => (copied = !!field && (await copyFrom(field)))}>
      {copied ? t.copied : t.copy}
    </button>
  </div>
  <div class="stack help"><ConnectionHelp {session} /></div>
</div>

<style>
  .invite {
    display: grid;
    grid-template-columns: minmax(7.5rem, 42%) 1fr;
    gap: 0.7rem 0.9rem;
    align-items: center;
  }

  .stack {
    gap: 0.3rem;
  }

  .code {
    color: var(--accent);
    font-size: 1.75rem;
    font-weight: 700;
    letter-spacing: 0.08em;
    line-height: 1;
    white-space: nowrap;
  }

  .row {
    grid-column: 1 / -1;
  }

  .help {
    grid-column: 1 / -1;
    margin-block: -0.2rem -0.5rem;
  }

  .field {
    background: none;
    color: var(--soft);
    font-size: 1rem;
    text-overflow: ellipsis;
  }

  .button {
    flex: none;
  }
</style>
