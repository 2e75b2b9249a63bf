<!-- A button to ask for each of these seats, and one for all the seats of a device that was shared. -->
<script lang="ts">
  import type { Session, TableState } from '../net/session.svelte';
  import type { Sitter } from '../protocol';
  import { claim, claimed } from './claims';
  import { t } from './messages';

  interface Props {
    session: Session;
    state: TableState;
    sitters: Sitter[];
    primary?: boolean;
  }

  const { session, state, sitters, primary = false }: Props = $props();

  const lastOfEach = $derived(new Map(sitters.map(({ device, seat }) => [device, seat])));
</script>

{#each sitters as { seat, device } (seat)}
  {const together = $derived(claimed(state, { seat, all: true }))}
  <button class={['button', { primary }]} onclick={() => claim(session, seat)}>
    {t.claim(session.name(seat))}
  </button>
  {#if together.length > 1 && lastOfEach.get(device) === seat}
    <button class="button" onclick={() => claim(session, seat, true)}>
      {t.claimAll(session.names(together))}
    </button>
  {/if}
{/each}
