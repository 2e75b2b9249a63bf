<!-- One line that says which microphone is live, with this device's own. It is empty unless the table listens. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { listed } from '../../i18n/locale.svelte';
  import type { Session } from '../../net/session.svelte';
  import Glyph from '../../ui/Glyph.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { t } from './messages';
  import { useMicrophone } from './microphone.svelte';

  const { session, children }: { session: Session; children?: Snippet } = $props();

  const microphone = useMicrophone();
  const { setup, room, you } = $derived(
    session.state ?? { setup: undefined, room: undefined, you: undefined },
  );
  const microphones = $derived(session.listening?.microphones ?? []);
  const heard = $derived(microphones.find(({ state }) => state !== 'waiting'));
  const words = $derived.by(() => {
    if (!heard) return microphone.purpose ? t.yoursWaits : microphones.length > 0 ? t.othersWait : t.none;
    const seats = room?.seats.filter(({ device }) => device === heard.device) ?? [];
    const names = listed(seats.map(({ seat }) => session.name(seat)));
    const whose = heard.purpose === 'own' ? t.microphoneOf(names) : t.tableMicrophone;
    return heard.state === 'failed' ? t.failed(whose) : t.live(whose);
  });
  let asking = $state(false);
</script>

{#if setup?.game === 'tale' && setup.listening && setup.medium === 'spoken'}
  <div class="row strip">
    <button
      class={['button', microphone.purpose ? 'alarm' : 'closed']}
      aria-label={microphone.purpose ? t.close : t.open}
      onclick={() => (microphone.purpose ? microphone.close() : (asking = true))}
    >
      <Glyph name="microphone" />
    </button>
    <p class={[heard?.state, { speaking: session.listening?.speaking }]} role="status">
      {words}
      {#if session.listening?.behind}<small>{t.behind}</small>{/if}
    </p>
    {@render children?.()}
  </div>
  {#if asking}
    <Lazy
      load={() => import('./Consent.svelte')}
      props={{ seated: !!you?.seats.length, onclose: () => (asking = false) }}
    />
  {/if}
{/if}

<style>
  .strip {
    gap: 0.5em;
    color: var(--soft);
    line-height: 1.05;
    text-align: start;
  }

  .button {
    flex: none;
    padding: 0;
    border-radius: 50%;
    font-size: 1rem;
  }

  p {
    flex: 1;
    min-width: 0;
    font-size: 0.9em;
  }

  small {
    display: block;
    color: var(--accent);
    font-weight: 400;
  }

  .live {
    color: var(--text);
    font-weight: 700;
  }

  .live::before {
    display: inline-block;
    width: 0.65em;
    height: 0.65em;
    margin-right: 0.45em;
    border-radius: 50%;
    background: #ff5470;
    content: '';
    transition: box-shadow 0.2s;
  }

  .live.speaking::before {
    box-shadow: 0 0 0 0.25em #ff547066;
  }

  .failed {
    color: var(--trouble);
  }
</style>
