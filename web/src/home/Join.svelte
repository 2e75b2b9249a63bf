<script lang="ts">
  import { explain } from '../i18n/problems';
  import { findTable } from '../net/api';
  import type { Code } from '../protocol';
  import { Task } from '../shelf/task.svelte';
  import { t } from './messages';

  const { enter }: { enter: (code: Code) => void } = $props();

  const task = new Task();
  let code = $state('');

  function join(event: SubmitEvent): void {
    event.preventDefault();
    void task.run(
      () => findTable(code),
      (found) => enter(found.code),
    );
  }
</script>

<form class="panel stack" onsubmit={join}>
  <h2>{t.invited}</h2>
  <div class="row">
    <input
      class="field"
      bind:value={code}
      aria-label={t.code}
      placeholder={t.code}
      autocapitalize="characters"
      autocomplete="off"
      spellcheck="false"
    />
    <button class="button">{t.join}</button>
  </div>
  {#if task.trouble}<p class="trouble" role="alert">{explain(task.trouble)}</p>{/if}
</form>

<style>
  form {
    flex-flow: row wrap;
    gap: 0.4rem 1rem;
    align-items: center;
    padding-block: 0.7rem;
  }

  h2 {
    font-size: 1.15rem;
  }

  .row {
    flex: 1 1 15rem;
  }

  .button {
    flex: none;
    padding-inline: 0.6em;
  }

  .field {
    padding-inline: 0.5em;
  }

  .field:not(:placeholder-shown) {
    font-weight: 700;
    letter-spacing: 0.15em;
    text-transform: uppercase;
  }

  @media (max-width: 40rem) and (max-height: 60rem) {
    form {
      padding: 0;
      border: 0;
      background: none;
    }

    h2 {
      display: none;
    }
  }
</style>
