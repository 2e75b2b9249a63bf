<!-- The book that was opened at this table, until its reader closes it. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { Session } from '../net/session.svelte';
  import type { News } from '../protocol';
  import Lazy from '../ui/Lazy.svelte';
  import { reading } from './reading.svelte';

  const { session }: { session: Session } = $props();

  let writings = $state(0);

  function writesInBook(news: News): boolean {
    const game = 'words' in news ? news.words.game : 'page' in news && session.state?.play?.number;
    return game === reading.book?.game;
  }

  function onclose(): void {
    reading.book = undefined;
    writings = 0;
  }

  $effect(() =>
    session.onMessage((message) => {
      if (reading.book && message.type === 'state' && message.news.some(writesInBook)) writings++;
    }),
  );
  onDestroy(onclose);
</script>

{#if reading.book}
  {const { id, tableMovedOn } = $derived(reading.book)}
  <Lazy load={() => import('./BookDialog.svelte')} props={{ id, tableMovedOn, writings, onclose }} />
{/if}
