<!-- Asks before something is done to a whole shelf, with its passphrase if it has one. -->
<script lang="ts">
  import type { Answer } from '../net/api';
  import Dialog from '../ui/Dialog.svelte';
  import { t } from './messages';
  import Outcome from './Outcome.svelte';
  import { Task } from './task.svelte';

  interface Props {
    title: string;
    how: string;
    button: string;
    asks?: boolean;
    submit: (passphrase: string) => Promise<Answer<unknown>>;
    onclose: () => void;
  }

  const { title, how, button, asks = true, submit, onclose }: Props = $props();

  const task = new Task();
  let passphrase = $state('');

  function send(event: SubmitEvent): void {
    event.preventDefault();
    void task.run(() => submit(passphrase), onclose);
  }
</script>

<Dialog {title} {onclose}>
  <form class="stack" onsubmit={send}>
    <p>{how}</p>
    {#if asks}
      <label class="labelled">
        {t.passphrase}
        <input
          class="field"
          type="password"
          bind:value={passphrase}
          data-start
          autocomplete="current-password"
          required
        />
      </label>
    {/if}
    <Outcome {task} />
    <button class="button primary" aria-busy={task.busy}>{button}</button>
  </form>
</Dialog>
