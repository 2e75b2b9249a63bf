<!-- Each player agrees for their own device, and says what its microphone is for. -->
<script lang="ts">
  import { t as listening } from '../../listening/messages';
  import SecureMicrophone from '../../shelf/SecureMicrophone.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { t } from './messages';
  import { useMicrophone } from './microphone.svelte';

  const { mayBeOwn, onclose }: { mayBeOwn: boolean; onclose: () => void } = $props();

  const microphone = useMicrophone();
  const purposes = $derived(mayBeOwn ? (['own', 'table'] as const) : (['table'] as const));
</script>

<Dialog title={microphone.records ? t.record : t.open} {onclose}>
  <p>{microphone.records ? t.recordingConsent : t.consent}</p>
  {#if window.isSecureContext}
    {#if microphone.trouble}<p class="trouble" role="alert">{listening.troubles[microphone.trouble]}</p>{/if}
    {#each purposes as purpose (purpose)}
      <button
        class="button"
        aria-busy={microphone.opening}
        onclick={async () => (await microphone.open(purpose)) && onclose()}
      >
        {t.purposes[purpose].name}<small>{t.purposes[purpose].how}</small>
      </button>
    {/each}
  {:else}
    <SecureMicrophone />
  {/if}
</Dialog>

<style>
  .button {
    flex-direction: column;
    gap: 0.2rem;
    padding-block: 0.6rem;
    font-size: 1.1rem;
  }

  small {
    font-size: 0.85rem;
    font-weight: 400;
  }
</style>
