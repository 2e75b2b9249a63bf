<!-- A deck or a story: one's own, a built-in deck, or what a secret link leads to. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { common } from '../i18n/messages';
  import { go, HOME } from '../route.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import type { Source } from '../shelf/api';
  import { t } from '../shelf/messages';
  import { Opened } from '../shelf/opened.svelte';
  import Outcome from '../shelf/Outcome.svelte';
  import Page from '../shelf/Page.svelte';
  import { SHELF } from '../shelf/paths';

  const { page, argument }: { page: 'shelf' | 'shared' | 'deck'; argument: string } = $props();

  const source: Source = $derived(
    { shelf: { id: argument }, shared: { link: argument }, deck: { builtIn: argument } }[page],
  );
  const opened = untrack(() => new Opened(source));
  const guest = $derived('link' in source);
  const deleted = (): void => go(SHELF);
</script>

<Page back={guest ? common.home : t.shelf} href={guest ? HOME : SHELF}>
  {#if opened.work?.kind === 'deck'}
    <Lazy
      load={() => import('../shelf/editor/DeckView.svelte')}
      props={{ opened, deck: opened.work, deleted }}
    />
  {:else if opened.work}
    <Lazy load={() => import('../book/Reader.svelte')} props={{ opened, book: opened.work, deleted }} />
  {:else}
    <h1 class="unseen">{t.shelf}</h1>
    <Outcome task={{ trouble: opened.trouble, busy: true }} />
  {/if}
</Page>
