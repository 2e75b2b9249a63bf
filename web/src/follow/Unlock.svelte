<script lang="ts">
  import { onMount } from 'svelte';
  import Picture from '../builder-kit/Picture.svelte';
  import { refused, shelfName } from '../shelf/keys';
  import { t as shelfWords } from '../shelf/messages';
  import Outcome from '../shelf/Outcome.svelte';
  import Recovery from '../shelf/Recovery.svelte';
  import { Task } from '../shelf/task.svelte';
  import { follow } from './api';
  import Keypad from './lock/Keypad.svelte';
  import { t } from './lock/messages';

  const { heading = false, onopen }: { heading?: boolean; onopen: () => void } = $props();

  const task = new Task();
  /** A shelf that has not been given a code yet opens with its passphrase. */
  let hasCode = $state(true);
  let passphrase = $state('');
  let recovering = $state(false);

  const unlock = (typed: string): Promise<void> => task.run(() => follow('DELETE', 'lock', typed), onopen);

  onMount(async () => {
    const { trouble } = await follow('GET', '');
    if (trouble?.code === 'shelf' && trouble.refusal.code === 'locked') hasCode = trouble.refusal.has_code;
  });
</script>

<form class="stack" onsubmit={(event) => (event.preventDefault(), unlock(passphrase))}>
  <div class="row">
    <Picture name="locked" size={44} />
    <svelte:element this={heading ? 'h1' : 'h3'}>{t.locked}</svelte:element>
  </div>
  <p>{hasCode ? t.byCode : t.byPassphrase}</p>
  {#if !hasCode}
    <label class="labelled">
      {shelfWords.passphrase}
      <input class="field" type="password" bind:value={passphrase} autocomplete="one-time-code" required />
    </label>
  {:else if !recovering}
    <Keypad label={t.code} oncode={unlock} />
  {/if}
  {#if task.trouble && refused({ trouble: task.trouble }, 'wrong_passphrase')}
    <p class="trouble" role="alert">{t.wrongPassphrase}</p>
  {:else if task.trouble}
    <Outcome {task} />
  {/if}
  <div class="row spread">
    {#if !hasCode}<button class="pill go" aria-busy={task.busy}>{t.unlock}</button>{/if}
    <button class="link" type="button" onclick={() => (recovering = true)}>
      {hasCode ? t.forgotten : shelfWords.forgotten}
    </button>
  </div>
</form>
{#if recovering}
  <Recovery
    name={shelfName()}
    title={hasCode ? t.forgotten : undefined}
    onclose={() => (recovering = false)}
    ondone={onopen}
  />
{/if}
