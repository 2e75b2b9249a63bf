<!-- Deals to everyone who is there. Whoever comes back is dealt in as a latecomer. -->
<script lang="ts">
  import type { Session } from '../net/session.svelte';
  import { t } from '../table/messages';
  import { heardPatterns } from '../tellers/heard';

  const { session, label }: { session: Session; label: string } = $props();

  const without = $derived(session.absent().map(({ seat }) => seat));
</script>

{#if without.length > 0}<p class="soft">{t.dealsWithout(session.names(without))}</p>{/if}
<button
  class="button primary"
  onclick={() => session.ask({ tale: { type: 'start', without, heard: heardPatterns() } })}
>
  {label}
</button>
