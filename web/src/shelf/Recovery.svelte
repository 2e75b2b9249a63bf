<!-- A new passphrase, for whoever has the recovery code. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { ShelfRecovery } from '../protocol';

  import { recoverShelf } from './account';
  import { useFrame } from './frame';
  import { t } from './messages';
  import Outcome from './Outcome.svelte';
  import RecoveryCode from './RecoveryCode.svelte';
  import { Task } from './task.svelte';

  interface Props {
    /** Of the shelf, where this device knows it. */
    name: string | null | undefined;
    title?: string;
    onclose: () => void;
    ondone: () => void;
  }
  const { name, title = t.forgotten, onclose, ondone }: Props = $props();
  const Frame = useFrame();

  const task = new Task();
  const typed: ShelfRecovery = $state({ name: untrack(() => name) ?? '', code: '', passphrase: '' });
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
  <Frame {title} {onclose}>
    <form class="stack" onsubmit={submit}>
      {#if name}
        <p>{t.ofShelf(name)}</p>
      {:else}
        <label class="labelled">
          {t.name}<input class="field" bind:value={typed.name} data-start autocomplete="username" required />
        </label>
      {/if}
      <label class="labelled">
        {t.recoveryCode}
        <input
          class="field"
          bind:value={typed.code}
          data-start
          autocomplete="off"
          spellcheck="false"
          required
        />
        <small>{t.noCode}</small>
      </label>
      <label class="labelled">
        {t.newPassphrase}
        <input
          class="field"
          type="password"
          bind:value={typed.passphrase}
          data-start
          autocomplete="new-password"
        />
        <small>{t.passphraseHow} {t.changeHow}</small>
      </label>
      <Outcome {task} />
      <button class="button primary" aria-busy={task.busy}>{t.save}</button>
    </form>
  </Frame>
{/if}
