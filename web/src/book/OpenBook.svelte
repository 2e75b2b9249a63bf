<!-- The book that was opened at this table, until its reader closes it, and the one that the host shows on a screen. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { outbox } from '../listening/outbox.svelte';
  import type { Session } from '../net/session.svelte';
  import type { News } from '../protocol';
  import Lazy from '../ui/Lazy.svelte';
  import { reading } from './reading.svelte';

  const { session, token }: { session: Session; token: string } = $props();

  let writings = $state(0);
  const game = $derived.by(() => {
    const { play, you } = session.state ?? {};
    return (you?.private.game === 'builder' ? you.private.table?.play : play)?.number;
  });
  const hide = (): void => void (reading.shown = undefined);

  function writesInBook(news: News): boolean {
    const written = 'words' in news ? news.words.game : 'page' in news && session.state?.play?.number;
    return written === reading.book?.game;
  }

  function onclose(): void {
    reading.book = undefined;
    writings = 0;
  }

  $effect(() =>
    session.onMessage((message) => {
      if (message.type === 'show_book') reading.shown = message.book ? { id: message.book } : undefined;
      if (reading.book && message.type === 'media_changed') writings++;
      if (reading.book && message.type === 'state' && message.news.some(writesInBook)) writings++;
    }),
  );
  // A tale's last take may be on its way when the book opens, and the host tells only the other devices.
  $effect(() => outbox.onSent(() => reading.book && writings++));
  // The screen is needed for the next game.
  $effect(() => {
    void game;
    return hide;
  });
  onDestroy(onclose);
</script>

{#if reading.book}
  {const { id, tableMovedOn } = $derived(reading.book)}
  <Lazy load={() => import('./BookDialog.svelte')} props={{ session, id, tableMovedOn, writings, onclose }} />
{:else if reading.shown}
  {#key reading.shown}
    <Lazy
      load={() => import('./ScreenBook.svelte')}
      props={{ code: session.code, token, id: reading.shown.id, onclose: hide }}
    />
  {/key}
{/if}
