<script lang="ts">
  import LanguageSwitch from '../i18n/LanguageSwitch.svelte';
  import { locale } from '../i18n/locale.svelte';
  import { common } from '../i18n/messages';
  import { explain, type Trouble } from '../i18n/problems';
  import { findTable, hostTable, openTable, type Answer } from '../net/api';
  import type { Code, TableFound } from '../protocol';
  import { go, screenPath, tablePath } from '../route.svelte';
  import { SHELF } from '../shelf/paths';
  import { recall } from '../storage';
  import Glyph from '../ui/Glyph.svelte';
  import { expectAt, lastTable } from '../table/arrival';
  import BuilderTile from './BuilderTile.svelte';
  import CardsTile from './CardsTile.svelte';
  import Hero from '../ui/Hero.svelte';
  import { t } from './messages';
  import SoloTile from './SoloTile.svelte';

  const last = lastTable();
  let name = $state(recall('name', ''));
  let code = $state('');
  let busy = false;
  let failed: { form: 'open' | 'join'; trouble: Trouble } | undefined = $state();

  async function attempt(
    form: 'open' | 'join',
    ask: () => Promise<Answer<TableFound>>,
    enter: (code: Code) => void,
  ): Promise<void> {
    if (busy) return;
    busy = true;
    const { value, trouble } = await ask();
    busy = false;
    if (trouble) failed = { form, trouble };
    else enter(value.code);
  }

  function sitAt(code: Code): void {
    if (name.trim()) expectAt(code, name);
    go(tablePath(code));
  }

  function open(event: SubmitEvent): void {
    event.preventDefault();
    if (!name.trim()) {
      failed = { form: 'open', trouble: { code: 'empty', field: 'name' } };
      return;
    }
    void attempt('open', () => hostTable('tale'), sitAt);
  }

  function openAsScreen(): void {
    void attempt(
      'open',
      () => openTable({ game: 'tale', lang: locale.lang }),
      (code) => go(screenPath(code)),
    );
  }

  function join(event: SubmitEvent): void {
    event.preventDefault();
    void attempt('join', () => findTable(code), sitAt);
  }
</script>

{#snippet trouble(form: 'open' | 'join')}
  {#if failed?.form === form}<p class="trouble" role="alert">{explain(failed.trouble)}</p>{/if}
{/snippet}

<main class="stack">
  <Hero />
  {#if last}<a class="button" href={tablePath(last)}>{t.resume(last)}</a>{/if}
  <form class="panel stack join" onsubmit={join}>
    <h2>{t.invited}</h2>
    <div class="row">
      <input
        class="field code"
        bind:value={code}
        aria-label={t.code}
        placeholder={t.code}
        autocapitalize="characters"
        autocomplete="off"
        spellcheck="false"
      />
      <button class="button">{t.join}</button>
    </div>
    {@render trouble('join')}
  </form>
  <div class="choices">
    <form class="panel stack" onsubmit={open}>
      <h2>{t.tale}</h2>
      <p class="soft">{t.talePitch}</p>
      <input
        class="field"
        bind:value={name}
        aria-label={common.yourName}
        placeholder={common.yourName}
        autocomplete="given-name"
      />
      {@render trouble('open')}
      <button class="button primary">{t.open}</button>
      <button class="link wide-only" type="button" onclick={openAsScreen}>
        <Glyph name="screen" />{t.openAsScreen}
      </button>
    </form>
    <BuilderTile />
  </div>
  <SoloTile />
  <CardsTile />
  <nav class="row">
    <a class="link" href={SHELF}>{t.shelf}</a>
    <a class="link" href="#/rules">{common.rules}</a>
    <a class="link" href="#/credits">{common.credits}</a>
    <LanguageSwitch />
  </nav>
</main>

<style>
  main {
    justify-content: center;
    max-width: 46rem;
    min-height: 100dvh;
    margin: auto;
    padding: 1.2rem 1rem 0.5rem;
    overflow-x: clip;
  }

  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
    gap: 0.7rem;
  }

  h2 {
    font-size: 1.4rem;
  }

  .join {
    flex-flow: row wrap;
    gap: 0.4rem 1rem;
    align-items: center;
    margin-top: 0.3rem;
    padding-block: 0.6rem 0.8rem;
  }

  .join h2 {
    font-size: 1.15rem;
  }

  .join .row {
    flex: 1 1 15rem;
  }

  .join .button {
    flex: none;
    padding-inline: 0.6em;
  }

  .code {
    padding-inline: 0.5em;
  }

  .code:not(:placeholder-shown) {
    font-weight: 700;
    letter-spacing: 0.15em;
    text-transform: uppercase;
  }

  .wide-only {
    gap: 0.4rem;
    align-self: center;
    margin-block: -0.4rem;
  }

  nav {
    flex-wrap: wrap;
    gap: 0 1.6rem;
    justify-content: center;
  }

  @media (max-width: 40rem) {
    .wide-only {
      display: none;
    }
  }
</style>
