<script lang="ts">
  import { untrack } from 'svelte';
  import { common } from '../i18n/messages';
  import type { Session } from '../net/session.svelte';
  import { tablePath } from '../route.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import Drawings from './drawing/Drawings.svelte';
  import { provideFollowUp, type FollowUp } from './follow-up';
  import Game from './Game.svelte';
  import Listening from './listening/Listening.svelte';
  import Lobby from './lobby/Lobby.svelte';
  import { isNew, restoreSetup } from './lobby/remembered';
  import Waiting from './lobby/Waiting.svelte';
  import Book from '../builder-kit/Book.svelte';
  import { Play, providePlay } from './play.svelte';
  import Stranded from './telling/Stranded.svelte';
  import Doorbell from './tools/Doorbell.svelte';
  import Toolbox from './tools/Toolbox.svelte';
  import { narrator } from './voice.svelte';

  const { session, screen, followUp }: { session: Session; screen: boolean; followUp: FollowUp } = $props();

  const play = providePlay(untrack(() => new Play(session)));
  const { lockIfShared, marks } = provideFollowUp(untrack(() => followUp));
  const fresh = $derived(isNew(play));
  let restoring = $state(false);

  $effect(() => {
    narrator.prepare();
    return () => narrator.hush();
  });
  $effect(() => {
    // Even a whiteboard has to be let in, and for that it needs an identity.
    if (screen) location.replace(tablePath(session.code));
  });
  $effect(() => {
    // At each connection, in case the server could not be reached before.
    if (session.welcome) void lockIfShared();
  });
  $effect(() => {
    if (!fresh) return;
    restoring = true;
    untrack(() => void restoreSetup(play).then(() => (restoring = false)));
  });
</script>

<Book>
  {#if play.inside}<Listening />{/if}
  {#if !screen}<Stranded /><Drawings />{/if}
  {#if !play.inside || (play.inLobby && !play.leads)}
    {#if !screen}<Waiting />{/if}
  {:else if fresh || restoring || (!play.inLobby && !play.learning && !play.cards.length)}
    <main><h1>{common.loading}</h1></main>
  {:else if play.inLobby && play.inside.lobby}
    <Lobby lobby={play.inside.lobby} />
  {:else}
    {#if play.game}
      {#key play.number}<Game game={play.game} />{/key}
    {:else if play.lesson}
      <Lazy load={() => import('./lesson/Lesson.svelte')} props={{ lesson: play.lesson }} />
    {/if}
    <Doorbell />
    {#if play.scan}<Lazy
        load={() => import('./pointing/Scanner.svelte')}
        props={{ millis: play.scan }}
      />{/if}
    {#if play.toolsOpen}<Toolbox />{/if}
  {/if}
  {#if play.observing}{@render marks(() => (play.observing = false))}{/if}
</Book>

<style>
  main {
    margin: auto;
  }
</style>
