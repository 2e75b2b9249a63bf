<!-- Chooses the screen of Le Conte that this device needs now. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { takeExpectedSolo } from '../table/arrival';
  import { common } from '../i18n/messages';
  import { narratorOf, unlockAtNextTap } from '../narrator/narrator.svelte';
  import { cardsOf, secretCardsOf } from '../net/packs.svelte';
  import Recording from '../listening/Recording.svelte';
  import type { Session, TableState } from '../net/session.svelte';
  import { shelveBooks } from '../shelf/shelving.svelte';
  import Claims from '../table/Claims.svelte';
  import Doorway from '../table/Doorway.svelte';
  import { keepKnocking } from '../table/knock.svelte';
  import ShutOut from '../table/ShutOut.svelte';
  import { hearPatterns } from '../tellers/heard';
  import { dealSolo } from '../tellers/solo';
  import { Game } from './game';
  import { provideMicrophone } from './listening/microphone.svelte';
  import Lobby from './lobby/Lobby.svelte';
  import Round from './Round.svelte';
  import Gathering from './screen/Gathering.svelte';
  import type { Transcript } from './transcript.svelte';
  import Unsent from './typed/Unsent.svelte';

  interface Props {
    session: Session;
    transcript: Transcript;
    state: TableState;
    screen: boolean;
  }

  const { session, transcript, state: table, screen }: Props = $props();

  const play = $derived(table.play?.game === 'tale' ? table.play : undefined);
  const hands = $derived(table.you.private.game === 'tale' ? table.you.private.hands : []);
  const cards = $derived(play && (screen ? cardsOf : secretCardsOf)(play.packs));
  const game = $derived(play && cards && new Game(session, transcript, table, play.view, hands, cards));

  untrack(() => provideMicrophone(session));
  untrack(() => shelveBooks(session, () => table.you.host || table.you.seats.length > 0));

  untrack(() => screen && keepKnocking(session));

  const solo = untrack(() => takeExpectedSolo(session.code));
  let dealing = $state(solo !== undefined);
  if (solo) void untrack(() => dealSolo(session, solo)).then(() => (dealing = false));

  $effect(() => hearPatterns(play?.patterns ?? []));

  // A child's last tap before the deal may be the one that takes the seat.
  unlockAtNextTap();
  const seatsChild = $derived(table.you.seats.some((seat) => session.sitter(seat)?.young));
  $effect(() => {
    if (seatsChild) narratorOf('tale').prepare();
  });

  let hasSat = $state(false);

  $effect(() => {
    if (table.you.seats.length > 0) hasSat = true;
  });

  $effect(() => {
    document.documentElement.classList.toggle('from-afar', screen);
    return () => document.documentElement.classList.remove('from-afar');
  });
</script>

{#if !screen}<Unsent {session} {transcript} shown={!play || !!game?.over} />{/if}
{#if dealing}
  <main><h1 class="unseen">{common.loading}</h1></main>
{:else if !screen && table.you.seats.length === 0}
  <Doorway {session} state={table} unseated={hasSat} />
{:else if table.you.sight === 'nothing'}
  <ShutOut {session} state={table} />
{:else if game}
  {#key play?.number}<Round {game} {screen} />{/key}
{:else if play}
  <main><h1 class="unseen">{common.loading}</h1></main>
{:else if screen}
  <Gathering {session} state={table} />
{:else if table.setup.game === 'tale'}
  <Lobby {session} state={table} setup={table.setup} />
{/if}
<Recording {session} aside />
<Claims {session} state={table} />

<style>
  /* The table screen is read from a sofa: everything grows with it. */
  :global(html.from-afar) {
    font-size: max(106.25%, min(1.6vw, 2.9vh));
  }
</style>
