<!-- A new passphrase, for whoever has the recovery code. -->
<script lang="ts">
  import type { ShelfRecovery } from '../protocol';
  import Dialog from '../ui/Dialog.svelte';
  import { recoverShelf } from './api';
  import { t } from './messages';
  import Outcome from './Outcome.svelte';
  import RecoveryCode from './RecoveryCode.svelte';
  import { Task } from './task.svelte';

  const { onclose, ondone }: { onclose: () => void; ondone: () => void } = $props();

  const task = new Task();
  const typed: ShelfRecovery = $state({ name: '', code: '', passphrase: '' });
  let next: string | undefined = $state();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void task.run(
      () => recoverShelf(typed),
      ({ code }) => (next = code),
    );
  }
</script>

{#if next}
  <RecoveryCode name={typed.name} code={next} onclose={() => (ondone(), onclose())} />
{:else}
  <Dialog title={t.forgotten} {onclose}>
    <form class="stack" onsubmit={submit}>
      <label class="labelled">
        {t.name}<input class="field" bind:value={typed.name} autocomplete="username" required />
      </label>
      <label class="labelled">
        {t.recoveryCode}
        <input class="field" bind:value={typed.code} autocomplete="off" spellcheck="false" required />
        <small>{t.noCode}</small>
      </label>
      <label class="labelled">
        {t.newPassphrase}
        <input class="field" type="password" bind:value={typed.passphrase} autocomplete="new-password" />
        <small>{t.passphraseHow} {t.changeHow}</small>
      </label>
      <Outcome {task} />
      <button class="button primary" aria-busy={task.busy}>{t.save}</button>
    </form>
  </Dialog>
{/if}
