<script lang="ts">
  import type { Session, TableState } from '../net/session.svelte';
  import Claims from '../table/Claims.svelte';
  import Doorway from '../table/Doorway.svelte';
  import Invite from '../table/Invite.svelte';
  import Seats from '../table/Seats.svelte';

  const { session, state, screen }: { session: Session; state: TableState; screen: boolean } = $props();
</script>

{#if state.you.seats.length === 0 && !screen}
  <Doorway {session} {state} />
{:else}
  <Invite {session} />
  <Seats {session} {state} orderable />
  <Claims {session} {state} />
{/if}
