<!-- One page to set a game up. With the last set-up remembered, only its big button is needed. -->
<script lang="ts">
  import { HAS_SERVER } from '../../net/host';
  import { classPath, FOLLOW } from '../../route.svelte';
  import type { BuilderLobby } from '../../protocol';
  import Lazy from '../../ui/Lazy.svelte';
  import { t } from '../messages';
  import Masthead from '../parts/Masthead.svelte';
  import Picture from '../../builder-kit/Picture.svelte';
  import Sheet from '../../builder-kit/Sheet.svelte';
  import { usePlay } from '../play.svelte';
  import AllowSwitch from '../studio/AllowSwitch.svelte';
  import Devices from '../tools/Devices.svelte';
  import Visitor from '../tools/Visitor.svelte';
  import Children from './Children.svelte';
  import Decks from './Decks.svelte';
  import GameChoice from './GameChoice.svelte';
  import SetAside from './SetAside.svelte';
  import { rememberSetup } from './remembered';

  const { lobby }: { lobby: BuilderLobby } = $props();

  const play = usePlay();
  let sheet: 'devices' | 'aside' | 'class' | undefined = $state();
  let children: Children | undefined = $state();
  const close = (): void => (sheet = undefined);
  /** An empty table is not a fault until someone tries to start. */
  const obstacle = $derived(play.players.length ? lobby.obstacle : null);
  const alert = $derived(
    obstacle?.code === 'deck_too_small' &&
      !play.settings.decks.includes('builder') &&
      !play.settings.set_aside.length
      ? t.tooFewOwn(obstacle.shortages)
      : obstacle && t.obstacle(obstacle),
  );

  async function start(): Promise<void> {
    if (!(await children?.finishTyping())) return;
    if (await play.send({ type: 'start' })) rememberSetup(play);
  }
</script>

<Masthead title={play.group ? t.group(play.group) : t.title} />

<main class={['roomy', { alone: !play.adult }]}>
  <div class="stack">
    {#each play.knocking as visitor (visitor.device)}<Visitor {visitor} />{/each}
    <Children bind:this={children} {lobby} />
  </div>
  {#if play.adult}<GameChoice {lobby} />{/if}
  {#if play.adult}
    <div class="row more">
      {#if HAS_SERVER}<button class="pill" onclick={() => (sheet = 'devices')}>
          <Picture name="mobile-phone" />{t.devices}
        </button>
        <button class="pill" onclick={() => (sheet = 'class')}>
          <Picture name="school" />{t.classroom}
        </button>{/if}
      <Decks />
      <button class="pill" onclick={() => (sheet = 'aside')}>
        <Picture name="card-file-box" />{t.setAside(play.settings.set_aside.length)}
      </button>
      <a class="pill" href={FOLLOW}><Picture name="chart-increasing" />{t.lessonsAndFollowUp}</a>
    </div>
  {/if}
  <footer class="row">
    {#if alert}<p class="alert" role="alert">{alert}</p>{/if}
    {#if play.adult && play.group}<a class="pill" href={classPath(play.session.code)}>
        {t.backToClass}
      </a>{/if}
    {#if play.game}<button class="pill" onclick={() => (play.leftGallery = undefined)}>
        {t.backToStories}
      </button>{/if}
    <button class="pill go" disabled={obstacle !== null} onclick={start}>
      <Picture name="game-die" size={44} />{t.start}
    </button>
  </footer>
</main>

{#if sheet === 'devices'}
  <Sheet title={t.devices} onclose={close}><AllowSwitch /><Devices /></Sheet>
{:else if sheet === 'aside'}
  <Sheet title={t.setAside(play.settings.set_aside.length)} wide onclose={close}>
    <SetAside {obstacle} />
  </Sheet>
{:else if sheet === 'class'}
  <Sheet title={t.classroom} onclose={close}>
    <Lazy load={() => import('../classroom/ClassOpener.svelte')} props={{}} />
  </Sheet>
{/if}

<style>
  main {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(440px, 40%)), 1fr));
    gap: 12px 16px;
    align-items: start;
    width: min(100%, 1200px);
    margin: 0 auto;
    padding: 0 12px;
  }
  .alone {
    max-width: 640px;
  }
  .more {
    grid-column: 1 / -1;
    justify-content: center;
  }
  footer {
    position: sticky;
    bottom: 0;
    grid-column: 1 / -1;
    justify-content: center;
    padding-bottom: 14px;
    pointer-events: none;
  }
  footer > * {
    pointer-events: auto;
  }
  .alert {
    flex-basis: 100%;
  }
  .go {
    min-width: min(280px, 70vw);
    min-height: 76px;
    border-radius: 38px;
    font-size: 1.9rem;
  }
  /* The big button floats, so it keeps to one column and the small ones to the other. */
  @media (min-width: 940px) {
    main:not(.alone) {
      grid-template: auto 1fr auto / 1fr 1fr;
    }
    main:not(.alone) > :global(:nth-child(2)) {
      grid-area: 1 / 2 / 3;
    }
    .more {
      grid-area: 2 / 1 / 4;
    }
    main:not(.alone) footer {
      grid-area: 3 / 2;
    }
  }
</style>
