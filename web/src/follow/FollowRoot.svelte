<!-- The frame of the follow-up's pages. It shows none of them to a device that may not see it. -->
<script lang="ts">
  import { PREFIX } from '../storage';
  import '../shelf/shelf.css';
  import './follow.css';
  import { onMount } from 'svelte';
  import Book from '../builder-kit/Book.svelte';
  import Picture from '../builder-kit/Picture.svelte';
  import Sheet from '../builder-kit/Sheet.svelte';
  import LanguageSwitch from '../i18n/LanguageSwitch.svelte';
  import { common } from '../i18n/messages';
  import { FOLLOW, HOME } from '../route.svelte';
  import { provideFrame } from '../shelf/frame';
  import { onKeyLost } from '../shelf/keys';
  import Outcome from '../shelf/Outcome.svelte';
  import { Task } from '../shelf/task.svelte';
  import Glyph from '../ui/Glyph.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import { lock } from './api';
  import { FollowUp, provideFollowUp } from './follow-up.svelte';
  import ChooseCode from './lock/ChooseCode.svelte';
  import { t as lockWords } from './lock/messages';
  import { t } from './messages';
  import TableMarks from './observe/TableMarks.svelte';
  import Overview from './Overview.svelte';
  import { ready } from './plans/ready.svelte';
  import Privacy from './Privacy.svelte';
  import Unlock from './Unlock.svelte';
  import Welcome from './Welcome.svelte';

  const { page, id }: { page: string; id: string } = $props();

  const [followUp, locking] = [provideFollowUp(new FollowUp()), new Task()];
  const load = (): void => void followUp.load();
  const [child] = $derived(followUp.children([id]));
  provideFrame(Sheet);
  load();
  onMount(() => onKeyLost(load));
  $effect(() => void ready.load());
</script>

<svelte:window
  onstorage={({ key }) => (key === `${PREFIX}follow.locked` || key === `${PREFIX}shelf`) && load()}
  onpageshow={({ persisted }) => persisted && load()}
/>

<Book>
  <main class="follow stack">
    <nav class="row">
      <a class="link" href={page ? FOLLOW : HOME}><Glyph name="back" />{page ? t.title : common.home}</a>
      {#if followUp.view?.children.length}
        <button class="link" aria-label={t.lock} onclick={() => locking.run(lock, load)}>
          <Picture name="locked" size={24} /><span class={{ spare: page }}>{t.lock}</span>
        </button>
      {/if}
      <LanguageSwitch />
    </nav>
    <Outcome task={{ trouble: locking.trouble ?? followUp.trouble }} />
    {#if page === 'privacy'}
      <Privacy />
    {:else if followUp.barrier === 'no_passphrase'}
      <Welcome />
    {:else if followUp.barrier === 'locked'}
      <section class="leaf stack narrow"><Unlock heading onopen={load} /></section>
    {:else if !followUp.view}
      {#if followUp.trouble}<button class="pill" onclick={load}>{common.retry}</button>{/if}
    {:else if !followUp.view.has_lock_code}
      <section class="leaf stack narrow">
        <h1>{lockWords.chooseTitle}</h1>
        <ChooseCode ondone={load} />
      </section>
    {:else if page === 'child'}
      {#key JSON.stringify([child?.name, child?.picture, child?.born])}
        <Lazy load={() => import('./child/ChildPage.svelte')} props={{ id }} />
      {/key}
    {:else if page === 'group'}
      <Lazy load={() => import('./grid/GroupPage.svelte')} props={{ id, view: followUp.view }} />
    {:else if page === 'lesson'}
      <!-- It may be a ready-made one, to be adapted. -->
      {#if ready.plans.length > 0 || ready.trouble}
        <Lazy load={() => import('./lesson/LessonPage.svelte')} props={{ id, view: followUp.view }} />
      {/if}
    {:else if page === 'model'}
      <Lazy load={() => import('./models/ModelPage.svelte')} props={{ id }} />
    {:else if page === 'table'}
      <h1>{t.observe}</h1>
      <section class="leaf stack"><TableMarks code={id} /></section>
    {:else}
      <Overview view={followUp.view} />
    {/if}
  </main>
</Book>

<style>
  main {
    gap: 16px;
    width: min(100%, 1200px);
    margin: 0 auto;
    padding: 0 12px 48px;
  }
  nav {
    gap: 0 20px;
    margin-bottom: -10px;
  }
  nav > a {
    margin-right: auto;
  }
  nav > button {
    gap: 6px;
    justify-content: center;
    min-width: 44px;
  }
  @media (max-width: 420px) {
    nav {
      gap: 0 14px;
    }
    .spare {
      display: none;
    }
  }
</style>
