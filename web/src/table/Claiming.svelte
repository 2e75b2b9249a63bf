<!-- This device's claim, while it waits for the host. -->
<script lang="ts">
  import { common } from '../i18n/messages';
  import type { Session, TableState } from '../net/session.svelte';
  import type { Claim } from '../protocol';
  import { answer, claimed } from './claims';
  import LostHost from './LostHost.svelte';
  import { t } from './messages';

  const { session, state, claim }: { session: Session; state: TableState; claim: Claim } = $props();

  const seats = $derived(claimed(state, claim));
  const unheard = $derived(state.room.away.some((device) => device === state.room.host));
</script>

<p role="status">{unheard ? t.hostAway : t.claiming(t.seatsOf(session.names(seats), seats.length))}</p>
{#if unheard}<LostHost game="tale" open />{/if}
<button class="button" onclick={() => answer(session, claim, false)}>{common.cancel}</button>
