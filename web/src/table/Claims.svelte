<!-- Asks the host whether a seat may move to another device. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Session, TableState } from '../net/session.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { answer, claimed, tellRefusals } from './claims';
  import { t } from './messages';
  import { settling } from './settled.svelte';

  const { session, state }: { session: Session; state: TableState } = $props();

  const claim = $derived(state.you.grants?.[0]);
  const seats = $derived(claim ? claimed(state, claim) : []);
  const question = $derived.by(() => {
    const wanted = t.seatsOf(session.names(seats), seats.length);
    const holders = state.room.seats.filter(({ device }) => device === claim?.device).map(({ seat }) => seat);
    if (claim?.device === state.you.device) return t.claimedHere(wanted);
    return holders.length > 0 ? t.claimedBy(session.names(holders), wanted) : t.claimed(wanted);
  });
  const settled = settling(() => JSON.stringify(claim));

  function decide(grant: boolean): void {
    if (claim && settled()) void answer(session, claim, grant);
  }

  onMount(() => tellRefusals(session));
</script>

{#if claim}
  <Dialog title={session.names(seats)} onclose={() => decide(false)}>
    <p>{question}</p>
    <div class="row even">
      <button class="button" aria-disabled={!settled()} onclick={() => decide(false)}>{t.deny}</button>
      <button class="button primary" aria-disabled={!settled()} onclick={() => decide(true)}>
        {t.grant}
      </button>
    </div>
  </Dialog>
{/if}
