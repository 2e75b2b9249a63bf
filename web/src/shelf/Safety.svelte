<!-- The shelf's name and passphrase. -->
<script lang="ts">
  import type { ShelfView } from '../protocol';
  import Dialog from '../ui/Dialog.svelte';
  import { closeShelf, openShelf, put } from './api';
  import { t } from './messages';
  import Outcome from './Outcome.svelte';
  import { Task } from './task.svelte';

  interface Props {
    shelf: ShelfView | undefined;
    holdsSomething: boolean;
    changed: () => void;
  }

  const { shelf, holdsSomething, changed }: Props = $props();

  const [task, closing] = [new Task(), new Task()];
  let form: 'protect' | 'change' | 'open' | undefined = $state();
  let typed = $state({ name: '', passphrase: '', current: '' });
  let revealed = $state(false);
  let merge = $state(true);

  function show(wanted: typeof form): void {
    [form, revealed, task.trouble] = [wanted, false, undefined];
    typed = { name: shelf?.name ?? '', passphrase: '', current: '' };
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void task.run<unknown>(
      () => (form === 'open' ? openShelf(typed, merge) : put('PUT', 'shelf/name', typed)),
      () => (show(undefined), changed()),
    );
  }
</script>

<section class="panel stack">
  <h2>{t.safety}</h2>
  <p class="soft">{shelf?.name ? t.named(shelf.name) : t.onlyHere}</p>
  <div class="wrapping">
    <button class="button" onclick={() => show(shelf?.name ? 'change' : 'protect')}>
      {shelf?.name ? t.change : t.protect}
    </button>
    <button class="button" onclick={() => (shelf?.name ? closing.run(closeShelf, changed) : show('open'))}>
      {shelf?.name ? t.close : t.open}
    </button>
  </div>
  <Outcome task={closing} />
</section>

{#if form}
  <Dialog title={t[form]} onclose={() => show(undefined)}>
    <form class="stack" onsubmit={submit}>
      {#if form !== 'open'}<p class="soft">{form === 'protect' ? t.protectHow : t.changeHow}</p>{/if}
      <label class="labelled">
        {t.name}<input class="field" bind:value={typed.name} autocomplete="username" required />
      </label>
      {#if form === 'change'}
        <label class="labelled">
          {t.current}<input
            class="field"
            type="password"
            bind:value={typed.current}
            autocomplete="current-password"
          />
        </label>
      {/if}
      <label class="labelled">
        {t.passphrase}
        <input
          class="field"
          type={revealed ? 'text' : 'password'}
          bind:value={typed.passphrase}
          autocapitalize="none"
          spellcheck="false"
          autocomplete={form === 'open' ? 'current-password' : 'new-password'}
        />
        {#if form !== 'open'}<small>{t.passphraseHow}</small>{/if}
      </label>
      <label class="check"><input type="checkbox" bind:checked={revealed} />{t.reveal}</label>
      {#if form === 'open' && holdsSomething}
        <label class="check"><input type="checkbox" bind:checked={merge} />{t.merge}</label>
      {/if}
      <Outcome {task} />
      <button class="button primary" aria-busy={task.busy}>{form === 'open' ? t.openIt : t.save}</button>
    </form>
  </Dialog>
{/if}

<style>
  h2 {
    font-size: 1.2rem;
  }
</style>
