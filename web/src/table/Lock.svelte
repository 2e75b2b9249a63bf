<script lang="ts">
  import { HAS_SERVER } from '../net/host';
  import type { Session, TableState } from '../net/session.svelte';
  import Check from '../ui/Check.svelte';
  import { t } from './messages';

  const { session, state }: { session: Session; state: TableState } = $props();
</script>

{#if HAS_SERVER && state.you.owner}
  <Check
    label={t.lock}
    how={t.lockHow}
    checked={state.room.locked}
    set={(locked) => session.ask({ room: { type: 'lock', locked } })}
  />
{/if}
