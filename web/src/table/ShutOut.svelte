<!-- A screen that may not see the table. -->
<script lang="ts">
  import { explain } from '../i18n/problems';
  import type { Session, TableState } from '../net/session.svelte';
  import { accessOf, knock } from './knock.svelte';
  import { t } from './messages';
  import Porch from './Porch.svelte';

  const { session, state }: { session: Session; state: TableState } = $props();

  const access = $derived(accessOf(session));
  const words = $derived.by(() => {
    if (access === 'waiting') return t.screenWaits(t.screen(state.you.device ?? 0));
    return state.room.locked ? explain({ code: 'table_locked' }) : t.screenRemoved;
  });
</script>

<Porch>
  <p role="status">{words}</p>
  {#if access === 'removed' && !state.room.locked}
    <button class="button" onclick={() => session.ask(knock(session))}>{t.askAgain}</button>
  {/if}
</Porch>
