<!-- Asks the host whether a seat may move to another device. -->
<script lang="ts">
  import type { Session, TableState } from '../net/session.svelte';
  import type { Claim } from '../protocol';
  import Dialog from '../ui/Dialog.svelte';
  import { t } from './messages';

  const { session, state }: { session: Session; state: TableState } = $props();

  const claim = $derived(state.you.grants?.[0]);

  function answer(claim: Claim, grant: boolean): void {
    void session.ask({ room: { type: 'answer_claim', claim, grant } });
  }
</script>

{#if claim}
  <Dialog title={session.name(claim.seat)} onclose={() => answer(claim, false)}>
    <p>{t.claimed(session.name(claim.seat))}</p>
    <div class="row even">
      <button class="button" onclick={() => answer(claim, false)}>{t.deny}</button>
      <button class="button primary" onclick={() => answer(claim, true)}>{t.grant}</button>
    </div>
  </Dialog>
{/if}
