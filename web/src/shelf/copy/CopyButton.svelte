<script lang="ts">
  import { FOLLOW } from '../../route.svelte';
  import Outcome from '../Outcome.svelte';
  import PassphraseDialog from '../PassphraseDialog.svelte';
  import { Task } from '../task.svelte';
  import { copy } from './copy.svelte';
  import { t } from './messages';

  const { label, elsewhere = false }: { label: string; elsewhere?: boolean } = $props();

  const task = new Task();
  let asking = $state(false);

  function tap(): void {
    if (copy.work?.isSealed) asking = true;
    else void task.run(() => copy.make(undefined, elsewhere));
  }
</script>

{#if copy.work?.isLocked}
  <a class="button" href={FOLLOW}>{t.unlock}</a>
{:else}
  <button class="button" aria-busy={task.busy} onclick={tap}>{label}</button>
{/if}
<Outcome {task} />
{#if asking}
  <PassphraseDialog
    title={t.title}
    how={t.sealedHow}
    button={t.go}
    submit={(passphrase) => copy.make(passphrase, elsewhere)}
    onclose={() => (asking = false)}
  />
{/if}
