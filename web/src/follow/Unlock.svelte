<script lang="ts">
  import Picture from '../builder-kit/Picture.svelte';
  import { t as shelfWords } from '../shelf/messages';
  import Outcome from '../shelf/Outcome.svelte';
  import { refused, shelfName } from '../shelf/api';
  import Recovery from '../shelf/Recovery.svelte';
  import { Task } from '../shelf/task.svelte';
  import { follow } from './api';
  import { t } from './messages';

  const { heading = false, onopen }: { heading?: boolean; onopen: () => void } = $props();

  const task = new Task();
  let passphrase = $state('');
  let recovering = $state(false);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void task.run(() => follow('DELETE', 'lock', passphrase), onopen);
  }

  /** It comes after its dialog has opened, too late for `data-start`. */
  function startInDialog(field: HTMLElement): void {
    if (field.closest('dialog')) field.focus();
  }
</script>

<form class="stack" onsubmit={submit}>
  <div class="row">
    <Picture name="locked" size={44} />
    <svelte:element this={heading ? 'h1' : 'h3'}>{t.locked}</svelte:element>
  </div>
  <p>{t.lockedWhy}</p>
  <label class="labelled">
    {shelfWords.passphrase}
    <!-- A browser that filled it in would open the lock for any child. -->
    <input
      class="field"
      type="password"
      bind:value={passphrase}
      {@attach startInDialog}
      autocomplete="one-time-code"
      required
    />
  </label>
  {#if task.trouble && refused({ trouble: task.trouble }, 'wrong_passphrase')}
    <p class="trouble" role="alert">{t.wrongPassphrase}</p>
  {:else}
    <Outcome {task} />
  {/if}
  <div class="row spread">
    <button class="pill go" aria-busy={task.busy}>{t.unlock}</button>
    <button class="link" type="button" onclick={() => (recovering = true)}>{shelfWords.forgotten}</button>
  </div>
</form>
{#if recovering}<Recovery name={shelfName()} onclose={() => (recovering = false)} ondone={onopen} />{/if}
