<script lang="ts">
  import LanguageSwitch from '../../i18n/LanguageSwitch.svelte';
  import { common } from '../../i18n/messages';
  import { HAS_SERVER } from '../../net/host';
  import type { Session, TableState } from '../../net/session.svelte';
  import type { TaleSetupView } from '../../protocol';
  import { HOME, screenPath } from '../../route.svelte';
  import Invite from '../../table/Invite.svelte';
  import { t as table } from '../../table/messages';
  import Seats from '../../table/Seats.svelte';
  import AddTeller from '../../tellers/AddTeller.svelte';
  import ModelNotice from '../../tellers/ModelNotice.svelte';
  import Glyph from '../../ui/Glyph.svelte';
  import DealButton from '../DealButton.svelte';
  import Strip from '../listening/Strip.svelte';
  import RulesDialog from '../RulesDialog.svelte';
  import Blanks from './Blanks.svelte';
  import Decks from './Decks.svelte';
  import { t } from './messages';
  import Style from './Style.svelte';

  const {
    session,
    state: tableState,
    setup,
  }: { session: Session; state: TableState; setup: TaleSetupView } = $props();

  let reading = $state(false);
</script>

<main>
  <header class="row">
    <a class="button quiet" href={HOME} aria-label={common.home}><Glyph name="back" /></a>
    <h1>{t.title}</h1>
    <button class="link" onclick={() => (reading = true)}>{common.rules}</button>
    <LanguageSwitch
      onchoose={(lang) => tableState.you.owner && session.ask({ room: { type: 'set_language', lang } })}
    />
  </header>
  <div class="stack">
    {#if HAS_SERVER}<section class="panel stack" aria-label={table.invite}>
        <Invite {session} />
        <a class="link screen" href={screenPath(session.code)} target="_blank">
          <Glyph name="screen" />{table.showScreen}
        </a>
      </section>{/if}
    <section class="panel stack">
      <h2>{table.seats}</h2>
      <Seats {session} state={tableState} orderable />
      <ModelNotice {session} />
      <Strip {session} labelled />
    </section>
    {#if tableState.you.host && setup.medium === 'typed'}<AddTeller {session} />{/if}
  </div>
  <div class="stack">
    <section class="panel stack">
      <h2>{t.style}</h2>
      <Style {session} state={tableState} {setup} />
    </section>
    {#if tableState.you.host}<Decks {session} {setup} />{/if}
    <Blanks {session} {setup} />
  </div>
  <footer class="stack">
    {#if tableState.you.host}
      {#if tableState.room.seats.length === 1}<p class="soft">{t.needCompany}</p>{/if}
      <DealButton {session} label={t.start} />
    {:else}
      <p>{t.hostWillStart}</p>
    {/if}
  </footer>
</main>
{#if reading}
  <RulesDialog onclose={() => (reading = false)} />
{/if}

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7rem;
    align-content: start;
    max-width: 56rem;
    margin: auto;
    padding: 0.3rem 0.7rem 0;
  }

  header,
  footer {
    grid-column: 1 / -1;
  }

  header {
    gap: 0.9rem;
  }

  h1 {
    flex: 1;
    margin-left: -0.9rem;
    color: var(--accent);
    font-size: 1.7rem;
  }

  h2 {
    font-size: 1.25rem;
  }

  .screen {
    gap: 0.4rem;
    margin-block: -0.6rem;
  }

  footer {
    position: sticky;
    bottom: 0;
    gap: 0.2rem;
    align-items: center;
    margin: 0 -0.7rem;
    padding: 0.6rem 0.7rem max(0.7rem, env(safe-area-inset-bottom));
    background: var(--ground);
    box-shadow: 0 -0.6rem 0.8rem var(--ground);
    text-align: center;
  }

  footer :global(.button) {
    width: min(100%, 24rem);
    font-size: 1.15rem;
  }

  /* What takes the keyboard's focus must not hide behind the footer. */
  main :global(*) {
    scroll-margin-bottom: 6.5rem;
  }

  @media (min-width: 44rem) {
    main {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
