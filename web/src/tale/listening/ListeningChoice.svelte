<!-- The host turns listening on for the table, before a game or during one. -->
<script lang="ts">
  import type { Session, TableState } from '../../net/session.svelte';
  import Check from '../../ui/Check.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { t } from './messages';

  const { session, state }: { session: Session; state: TableState } = $props();

  const { setup, you } = $derived(state);
</script>

{#if you.host && setup.game === 'tale' && setup.medium === 'spoken' && (session.welcome?.speech || setup.listening)}
  <Check
    label={t.listen}
    how={t.listenHow}
    checked={setup.listening}
    set={(listening) => session.ask({ tale: { type: 'set_listening', listening } })}
  />
  {#if setup.listening}
    <Lazy load={() => import('../../listening/ModelSetup.svelte')} props={{ session, button: 'button' }} />
  {/if}
{/if}
