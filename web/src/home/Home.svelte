<script lang="ts">
  import { HAS_SERVER, IS_ONE_FILE } from '../build';
  import LanguageSwitch from '../i18n/LanguageSwitch.svelte';
  import { locale } from '../i18n/locale.svelte';
  import { common } from '../i18n/messages';
  import { explain } from '../i18n/problems';
  import { hostTable, openTable } from '../net/api';
  import Readiness from '../offline/Readiness.svelte';
  import TakeUpdate from '../offline/TakeUpdate.svelte';
  import type { Code } from '../protocol';
  import { CARDS, DEVICE, go, PRINT, RESTORE, screenPath, tablePath } from '../route.svelte';
  import { SHELF } from '../shelf/paths';
  import { Task } from '../shelf/task.svelte';
  import { recall } from '../storage';
  import { expectAt, lastTable } from '../table/arrival';
  import Glyph from '../ui/Glyph.svelte';
  import Hero from '../ui/Hero.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import BuilderTile from './BuilderTile.svelte';
  import Join from './Join.svelte';
  import { t } from './messages';
  import Solo from './Solo.svelte';

  const last = lastTable();
  const hasShelf = recall('shelf', null) !== null;
  const task = new Task();
  let name = $state(recall('name', ''));

  function sitAt(code: Code): void {
    if (name.trim()) expectAt(code, name);
    go(tablePath(code));
  }

  function open(event: SubmitEvent): void {
    event.preventDefault();
    if (name.trim())
      void task.run(
        () => hostTable('tale'),
        ({ code }) => sitAt(code),
      );
    else task.trouble = { code: 'empty', field: 'name' };
  }

  function openAsScreen(): void {
    void task.run(
      () => openTable({ game: 'tale', lang: locale.lang }),
      ({ code }) => go(screenPath(code)),
    );
  }
</script>

<main class={['stack', { returning: last }]}>
  <Hero />
  {#if last}<a class="button" href={tablePath(last)}>{t.resume(last)}</a>{/if}
  {#if HAS_SERVER}<Join enter={sitAt} />{/if}
  <div class="choices">
    <section class="panel stack game">
      <h2>{t.tale}</h2>
      <p class="soft">{t.talePitch}</p>
      <form class="row" onsubmit={open}>
        <input
          class="field"
          bind:value={name}
          aria-label={common.yourName}
          placeholder={common.yourName}
          autocomplete="given-name"
        />
        <button class="button primary">{t.open}</button>
      </form>
      {#if task.trouble}<p class="trouble" role="alert">{explain(task.trouble)}</p>{/if}
      <Solo {name} />
      {#if !HAS_SERVER && !IS_ONE_FILE}<a class="button cards" href={CARDS}>
          {t.cards}<small>{t.cardsPitch}</small>
        </a>{/if}
      {#if HAS_SERVER}
        <button class="link wide-only" onclick={openAsScreen}><Glyph name="screen" />{t.openAsScreen}</button>
      {/if}
    </section>
    <BuilderTile />
  </div>
  {#if !HAS_SERVER && hasShelf}<Lazy load={() => import('../shelf/copy/Reminder.svelte')} props={{}} />{/if}
  <nav class="row">
    <a class="link" href={SHELF}>{t.shelf}</a>
    <a class="link" href="#/rules">{common.rules}</a>
    {#if HAS_SERVER}
      <!-- A table already gives each phone its hand, so here this is no choice to put forward. -->
      <a class="link" href={CARDS}>{t.cards}</a>
    {:else}
      <a class="link" href={DEVICE}><Readiness /></a>
      <a class="link" href={PRINT}>{t.print}</a>
      {#if !hasShelf}<a class="link" href={RESTORE}>{t.restore}</a>{/if}
    {/if}
    <a class="link" href="#/credits">{common.credits}</a>
    <LanguageSwitch />
  </nav>
</main>
{#if !HAS_SERVER && !IS_ONE_FILE}<TakeUpdate />{/if}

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
    grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
    gap: inherit;
  }

  .choices :global(h2) {
    font-size: 1.4rem;
  }

  .choices :global(.row > :is(.field, .button)) {
    flex: 1 1 0;
    padding-inline: 0.45rem;
    font-size: 1rem;
  }

  .choices :global(.row > .button) {
    flex-grow: 1.2;
  }

  .cards {
    flex-direction: column;
    gap: 0;
    padding-block: 0.2rem;
  }

  .cards small {
    font-weight: 400;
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

  /* On a phone, every way to play shows without scrolling. */
  @media (max-width: 40rem) and (max-height: 60rem) {
    main {
      gap: 0.45rem;
      padding: 0.5rem 0.6rem;
    }

    .choices :global(.game) {
      gap: 0.35rem;
      padding: 0.55rem 0.65rem 0.65rem;
    }

    .returning :global(.game > .soft) {
      display: none;
    }
  }
</style>
