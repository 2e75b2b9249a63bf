<!-- The shelf's name, passphrase and recovery code. -->
<script lang="ts">
  import type { Answer } from '../net/api';
  import { HAS_SERVER } from '../net/host';
  import type { ShelfView } from '../protocol';
  import { BACK } from '../route.svelte';
  import { closeShelf, nameShelf, openShelf } from './account';
  import { ask } from './api';
  import { useFrame } from './frame';
  import { forgetLostShelf } from './keys';
  import { t } from './messages';
  import Outcome from './Outcome.svelte';
  import Recovery from './Recovery.svelte';
  import RecoveryCode from './RecoveryCode.svelte';
  import SecureStep from './SecureStep.svelte';
  import { Task } from './task.svelte';

  interface Props {
    shelf: ShelfView | undefined;
    holdsSomething: boolean;
    changed: () => void;
    heading?: string;
    /** Why a shelf with no name should have one. */
    why?: string;
    /** The name of a shelf that this device has to open again. */
    lost?: string | null;
  }

  const { shelf, holdsSomething, changed, heading = t.safety, why = t.onlyHere, lost }: Props = $props();
  const Frame = useFrame();

  const [task, closing] = [new Task(), new Task()];
  let form: 'protect' | 'change' | 'open' | 'renew' | undefined = $state();
  let typed = $state({ name: '', passphrase: '', current: '' });
  let revealed = $state(false);
  let merge = $state(true);
  let recovering = $state(false);
  let issued: { name: string; code: string } | undefined = $state();

  function show(wanted: typeof form): void {
    [form, revealed, task.trouble] = [wanted, false, undefined];
    typed = { name: shelf?.name ?? lost ?? '', passphrase: '', current: '' };
  }

  async function issueCode(passphrase: string): Promise<Answer<string>> {
    const answer = await ask<string>('POST', 'shelf/recovery-code', passphrase);
    if (answer.value) issued = { name: typed.name, code: answer.value };
    return answer;
  }

  async function send(): Promise<Answer<unknown>> {
    if (form === 'open') return openShelf(typed, merge);
    if (form === 'renew') return issueCode(typed.current);
    const answer = await nameShelf(typed);
    // The passphrase is set even if this fails, and a code can be asked for again.
    if (!answer.trouble) await issueCode(typed.passphrase);
    return answer;
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void task.run(send, () => (show(undefined), issued ?? changed()));
  }
</script>

{#if lost}
  <section class="panel stack">
    <h2>{t.lost}</h2>
    <p role="alert">{t.lostWhy(lost)}</p>
    <div class="wrapping">
      <button class="button primary" onclick={() => show('open')}>{t.reopen}</button>
      <button class="button" onclick={() => (forgetLostShelf(), changed())}>{t.leaveClosed}</button>
    </div>
  </section>
{:else}
  <section class="panel stack">
    <h2>{heading}</h2>
    <p class="soft">{shelf?.name ? t.named(shelf.name) : why}</p>
    <div class="wrapping">
      <button class="button" onclick={() => show(shelf?.name ? 'change' : 'protect')}>
        {shelf?.name ? t.change : t.protect}
      </button>
      <button class="button" onclick={() => (shelf?.name ? closing.run(closeShelf, changed) : show('open'))}>
        {shelf?.name ? t.close : t.open}
      </button>
      {#if shelf?.name}<button class="button" onclick={() => show('renew')}>{t.renew}</button>{/if}
    </div>
    {#if HAS_SERVER && !shelf?.name && heading === t.safety}<a class="link" href={BACK}>{t.hadOne}</a>{/if}
    <Outcome task={closing} />
  </section>
{/if}

{#if form && !isSecureContext}
  <SecureStep purpose="shelf" onclose={() => show(undefined)} />
{:else if form}
  <Frame title={t[form]} onclose={() => show(undefined)}>
    <form class="stack" onsubmit={submit}>
      {#if form !== 'open'}<p class="soft">{t[`${form}How`]}</p>{/if}
      {#if form !== 'renew'}
        <label class="labelled">
          {t.name}<input class="field" bind:value={typed.name} data-start autocomplete="username" required />
        </label>
      {/if}
      {#if form === 'change' || form === 'renew'}
        <label class="labelled">
          {t.current}<input
            class="field"
            type="password"
            bind:value={typed.current}
            data-start
            autocomplete="current-password"
          />
        </label>
      {/if}
      {#if form !== 'renew'}
        <label class="labelled">
          {form === 'change' ? t.newPassphrase : t.passphrase}
          <input
            class="field"
            type={revealed ? 'text' : 'password'}
            bind:value={typed.passphrase}
            data-start
            autocapitalize="none"
            spellcheck="false"
            autocomplete={form === 'open' ? 'current-password' : 'new-password'}
          />
          {#if form !== 'open'}<small>{t.passphraseHow}</small>{/if}
        </label>
        <label class="check"><input type="checkbox" bind:checked={revealed} />{t.reveal}</label>
      {/if}
      {#if form === 'open' && holdsSomething}
        <label class="check"><input type="checkbox" bind:checked={merge} />{t.merge}</label>
      {/if}
      <Outcome {task} />
      <button class="button primary" aria-busy={task.busy}>{form === 'open' ? t.openIt : t.save}</button>
      {#if form === 'open' || form === 'change'}
        <button class="link" type="button" onclick={() => (show(undefined), (recovering = true))}>
          {t.forgotten}
        </button>
      {/if}
    </form>
  </Frame>
{:else if issued}
  <RecoveryCode {...issued} onclose={() => ((issued = undefined), changed())} />
{:else if recovering}
  <Recovery name={shelf?.name ?? lost} onclose={() => (recovering = false)} ondone={changed} />
{/if}

<style>
  h2 {
    font-size: 1.2rem;
  }
</style>
