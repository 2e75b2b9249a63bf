<!-- The way to the table, for a phone across the room. -->
<script lang="ts">
  import type { Session } from '../../net/session.svelte';
  import { tablePath } from '../../route.svelte';
  import { serverUrl } from '../../net/link.svelte';
  import { t } from '../../table/messages';
  import Qr from '../../ui/Qr.svelte';

  const { session }: { session: Session } = $props();

  const server = $derived(serverUrl(session));
</script>

<div>
  <Qr text={server + tablePath(session.code)} label={t.qr} />
  <p class="code" data-testid="code">{session.code}</p>
  <p class="address">{server.replace(/^http:\/\/|\/$/g, '')}</p>
</div>

<style>
  div {
    container-type: inline-size;
    text-align: center;
  }

  .code {
    margin-top: 3cqw;
    color: var(--accent);
    font-size: 21cqw;
    font-weight: 700;
    letter-spacing: 0.06em;
    line-height: 1;
    white-space: nowrap;
  }

  .address {
    color: var(--soft);
    font-size: 9.5cqw;
    overflow-wrap: anywhere;
  }
</style>
