<!-- What a double click opens: Veillée is running, this is how phones come, and this stops it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import LanguageSwitch from '../i18n/LanguageSwitch.svelte';
  import { fetchAddresses } from '../net/api';
  import { isLocal, ways } from '../net/link.svelte';
  import { HOME, OPERATOR } from '../route.svelte';
  import Outcome from '../shelf/Outcome.svelte';
  import { Task } from '../shelf/task.svelte';
  import ConnectionHelp from '../table/ConnectionHelp.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Hero from '../ui/Hero.svelte';
  import Qr from '../ui/Qr.svelte';
  import { operate } from './api';
  import { t as operator } from './messages';
  import { t } from './running-messages';

  const LOOK_EVERY = 3000;

  const task = new Task();
  let stopped = $state(false);
  let asking = $state(false);
  const addresses = $derived(ways.latest);
  const url = $derived(addresses?.public_url ?? ways.chosen ?? addresses?.network_urls[0]);
  const notStoppable = $derived(task.trouble?.code === 'not_found');

  async function look(): Promise<void> {
    const { value } = await fetchAddresses();
    [ways.latest, stopped] = [value, !value];
  }

  async function stop(): Promise<void> {
    await task.run(
      () => operate('POST', '/stop'),
      () => (stopped = true),
    );
    asking = false;
  }

  onMount(() => {
    void look();
    const timer = setInterval(look, LOOK_EVERY);
    return () => clearInterval(timer);
  });
</script>

<main class="stack">
  <Hero />
  <section class="panel stack">
    <h2 aria-live="polite">{stopped ? t.stopped : t.running}</h2>
    {#if stopped}
      <p>{t.startAgain}</p>
    {:else}
      <div class="row">
        <a class="button primary" href={HOME}>{t.play}</a>
        <button class="button" onclick={() => (asking = true)}>{t.stop}</button>
      </div>
      {#if notStoppable}<p class="trouble" role="alert">{t.notStoppable}</p>{:else}<Outcome {task} />{/if}
      {#if url && !isLocal(new URL(url))}
        <div class="phones">
          <Qr text={url} label={operator.qr} />
          <div class="stack">
            <p>{t.phones}</p>
            <p class="address">{url}</p>
            {#if addresses?.named_url}<p class="soft">{t.byName} <b>{addresses.named_url}</b></p>{/if}
          </div>
        </div>
        <p>{t.oneTable}</p>
      {/if}
      {#if url}<ConnectionHelp />{/if}
      <p class="soft">{t.comeBack}</p>
    {/if}
  </section>
  <nav class="row">
    {#if !stopped}<a class="link" href={OPERATOR}>{operator.title}</a>{/if}
    <LanguageSwitch />
  </nav>
</main>

{#if asking}
  <Dialog title={t.stop} onclose={() => (asking = false)}>
    <p>{t.stopHow}</p>
    <button class="button primary" aria-busy={task.busy} onclick={stop}>{t.stopYes}</button>
  </Dialog>
{/if}

<style>
  main {
    justify-content: center;
    max-width: 42rem;
    min-height: 100dvh;
    margin: auto;
    padding: 1.2rem 1rem 0.5rem;
    overflow-x: clip;
  }

  h2 {
    font-size: 1.5rem;
  }

  .phones {
    display: grid;
    grid-template-columns: 11rem 1fr;
    gap: 1.1rem;
    align-items: center;
  }

  @media (max-width: 34rem) {
    .phones {
      grid-template-columns: 1fr;
    }
  }

  .phones .stack {
    gap: 0.4rem;
    overflow-wrap: anywhere;
  }

  .address {
    color: var(--accent);
    font-size: 1.4rem;
    font-weight: 700;
  }

  .row {
    flex-wrap: wrap;
    justify-content: center;
  }

  nav {
    gap: 0 1.6rem;
  }

  .button {
    flex: 1 1 12rem;
  }

  p + .button {
    flex: none;
  }
</style>
