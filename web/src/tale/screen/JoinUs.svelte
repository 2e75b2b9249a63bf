<!-- The way to the table, for a phone across the room. -->
<script lang="ts" module>
  import { serverUrl } from '../../net/link.svelte';
  import type { Session } from '../../net/session.svelte';

  export const addressToType = (session: Session): string =>
    serverUrl(session).replace(/^http:\/\/|\/$/g, '');
</script>

<script lang="ts">
  import { tablePath } from '../../route.svelte';
  import { t } from '../../table/messages';
  import Qr from '../../ui/Qr.svelte';

  const { session }: { session: Session } = $props();
</script>

<div>
  <Qr text={serverUrl(session) + tablePath(session.code)} label={t.qr} />
  <p class="code" data-testid="code">{session.code}</p>
  <p class="address">{addressToType(session)}</p>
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
