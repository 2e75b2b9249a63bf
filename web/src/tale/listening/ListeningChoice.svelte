<!-- The host turns listening on for the table, before a game or during one. -->
<script lang="ts">
  import type { Session, TableState } from '../../net/session.svelte';
  import Check from '../../ui/Check.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { t } from './messages';

  const { session, state: table }: { session: Session; state: TableState } = $props();

  const { setup, you } = $derived(table);
  let ticked = $state(false);
</script>

{#if setup.game === 'tale' && (you.owner || (you.host && setup.listening)) && setup.medium === 'spoken' && (session.welcome?.speech || setup.listening)}
  <Check
    label={t.listen}
    how={t.listenHow}
    checked={setup.listening}
    set={(listening) => {
      ticked = listening;
      return session.ask({ tale: { type: 'set_listening', listening } });
    }}
  />
  {#if setup.listening}
    <Lazy
      load={() => import('../../listening/ModelSetup.svelte')}
      props={{ session, button: 'button', reveal: ticked }}
    />
  {/if}
{/if}
