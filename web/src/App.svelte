<script lang="ts">
  import { onMount } from 'svelte';
  import { Retry, retryAll } from './drafts/retry';
  import Home from './home/Home.svelte';
  import { locale } from './i18n/locale.svelte';
  import { HAS_SERVER } from './net/host';
  import { route } from './route.svelte';
  import { everything } from './storage';
  import Lazy from './ui/Lazy.svelte';
  import NoticeBoard from './ui/NoticeBoard.svelte';

  const [page, argument = '', detail] = $derived(route.parts);

  const CATCH_UP_EVERY = 60_000;
  // A browser that has stored nothing has no draft, and a first visit is spared the code for them.
  const drafts = new Retry(
    async () => everything().length === 0 || (await import('./pages/catch-up')).catchUp(),
  );

  onMount(() => {
    void drafts.now();
    const timer = setInterval(() => void drafts.now(), CATCH_UP_EVERY);
    return () => clearInterval(timer);
  });
  $effect(() => {
    document.documentElement.lang = locale.lang;
  });
</script>

<svelte:window ononline={retryAll} />
<svelte:document onvisibilitychange={retryAll} />

{#key route.parts.join('/')}
  {#if page === 't'}
    <Lazy
      load={() => import('./pages/TablePage.svelte')}
      props={{ code: argument.toUpperCase(), screen: HAS_SERVER && detail === 'screen' }}
    />
  {:else if page === 'cards'}
    <Lazy load={() => import('./cards/CardsRoot.svelte')} props={{ code: route.parts[1] }} />
  {:else if page === 'solo'}
    <Lazy load={() => import('./about/SoloPage.svelte')} props={{}} />
  {:else if page === 'fabrique'}
    <Lazy load={() => import('./builder/NewTable.svelte')} props={{}} />
  {:else if page === 'follow'}
    <Lazy load={() => import('./follow/FollowRoot.svelte')} props={{ page: argument, id: detail ?? '' }} />
  {:else if HAS_SERVER && page === 'operator'}
    <Lazy
      load={() => import('./operator/OperatorPage.svelte')}
      props={{ pass: argument, running: detail === 'running' }}
    />
  {:else if HAS_SERVER && page === 'running'}
    <Lazy load={() => import('./operator/RunningPage.svelte')} props={{}} />
  {:else if HAS_SERVER && page === 'back'}
    <Lazy load={() => import('./operator/BackPage.svelte')} props={{ ticket: argument }} />
  {:else if page === 'class'}
    <Lazy
      load={() => import('./builder/classroom/ClassPage.svelte')}
      props={{ wanted: argument, preparing: detail === 'groups' }}
    />
  {:else if page === 'shelf' && !argument}
    <Lazy load={() => import('./pages/ShelfRoot.svelte')} props={{}} />
  {:else if page === 'shelf' || (HAS_SERVER && page === 'shared') || page === 'deck'}
    <Lazy load={() => import('./pages/WorkPage.svelte')} props={{ page, argument }} />
  {:else if page === 'rules' || page === 'credits'}
    <Lazy
      load={() => import('./about/AboutPage.svelte')}
      props={{ page, builder: argument === 'fabrique' }}
    />
  {:else if !HAS_SERVER && page === 'print'}
    <Lazy load={() => import('./about/PrintPage.svelte')} props={{}} />
  {:else if !HAS_SERVER && page === 'device'}
    <Lazy load={() => import('./about/DevicePage.svelte')} props={{}} />
  {:else if !HAS_SERVER && page === 'restore'}
    <Lazy load={() => import('./about/RestorePage.svelte')} props={{}} />
  {:else}
    <Home />
  {/if}
{/key}
<NoticeBoard />
