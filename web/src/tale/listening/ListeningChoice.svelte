<!-- The host turns listening on for the table, before a game or during one, and says whether voices are kept. -->
<script lang="ts">
  import type { Session, TableState } from '../../net/session.svelte';
  import Check from '../../ui/Check.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { t } from './messages';

  const { session, state: table }: { session: Session; state: TableState } = $props();

  const { setup, you } = $derived(table);
  const { speech, voices } = $derived(session.welcome ?? { speech: false, voices: false });
  let onlyCaptions = $state(false);

  const set = (listening: boolean, recording: boolean): Promise<boolean> =>
    session.ask({ tale: { type: 'set_listening', listening, recording } });
</script>

{#snippet model()}
  <Lazy
    load={() => import('../../listening/ModelSetup.svelte')}
    props={{ session, button: 'button', reveal: onlyCaptions }}
  />
{/snippet}

{#if setup.game === 'tale' && (you.owner || (you.host && setup.listening)) && setup.medium === 'spoken' && (speech || voices || setup.listening)}
  <Check
    label={speech ? t.listen : t.record}
    how={speech ? t.listenHow : t.recordHow}
    checked={setup.listening}
    set={(listening) => set(listening, listening && voices)}
  />
  {#if setup.listening && speech}
    <div class="stack">
      {#if you.owner && voices}
        <Check
          label={t.keepVoices}
          how={t.keepVoicesHow}
          checked={setup.recording}
          set={(recording) => ((onlyCaptions = !recording), set(true, recording))}
        />
      {/if}
      {#if setup.recording}
        <details>
          <summary>{t.captions}</summary>
          {@render model()}
        </details>
      {:else}
        {@render model()}
      {/if}
    </div>
  {/if}
{/if}

<style>
  div {
    margin-inline-start: 0.6rem;
    padding-inline-start: 0.8rem;
    border-inline-start: 2px solid var(--soft);
  }
</style>
