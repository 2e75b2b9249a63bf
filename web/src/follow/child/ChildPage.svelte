<!-- One child: how their storytelling has changed, their stories, and what can be taken elsewhere. -->
<script lang="ts">
  import './child.css';
  import { onMount } from 'svelte';
  import Choices from '../../builder-kit/Choices.svelte';
  import Picture from '../../builder-kit/Picture.svelte';
  import { common } from '../../i18n/messages';
  import type { Trouble } from '../../i18n/problems';
  import type { ChildProgress, Lang } from '../../protocol';
  import Outcome from '../../shelf/Outcome.svelte';
  import { follow } from '../api';
  import ChildCare from '../ChildCare.svelte';
  import WaitingDrafts from '../children/WaitingDrafts.svelte';
  import { onStored } from '../unsent/send';
  import Unsent from '../unsent/Unsent.svelte';
  import Charts from './Charts.svelte';
  import Exports from './Exports.svelte';
  import type { Scope } from './figures';
  import { t } from './messages';
  import PartsGrid from './PartsGrid.svelte';
  import Pool from './Pool.svelte';
  import SideBySide from './SideBySide.svelte';
  import Stories from './Stories.svelte';
  import StorySheet from './StorySheet.svelte';

  const { id }: { id: string } = $props();

  let progress: ChildProgress | undefined = $state.raw();
  let trouble: Trouble | undefined = $state.raw();
  let opened: string | undefined = $state();
  let pooled: Scope = $state.raw({});
  let exported: 'all' | 'pooled' = $state('all');
  let latestRequest = 0;
  /** The page behind an open story is refreshed when the story closes, not at every tap. */
  let stale = false;

  const story = $derived(progress?.stories.find((row) => row.id === opened));

  async function load(lang: Lang | undefined = progress?.told_in): Promise<void> {
    const request = ++latestRequest;
    const answer = await follow<ChildProgress>(
      'GET',
      `children/${id}/progress${lang ? `?told_in=${lang}` : ''}`,
    );
    if (request === latestRequest)
      [progress, trouble, stale] = [answer.value ?? progress, answer.trouble, false];
  }

  function changed(): void {
    if (opened) stale = true;
    else void load();
  }

  function close(): void {
    opened = undefined;
    if (stale) void load();
  }

  void load();
  onMount(() => onStored(changed));
</script>

<Outcome task={{ trouble }} />
{#if trouble}<div class="row"><button class="pill" onclick={() => load()}>{common.retry}</button></div>{/if}
{#if progress}
  {const { child, stories, told_in } = $derived(progress)}
  <div class="stack child-page">
    <header class="row">
      <Picture name={child.picture} size={64} />
      <div>
        <h1>{child.name}</h1>
        <p>{stories.length > 0 ? t.stories(stories.length) : t.noStories}</p>
      </div>
    </header>
    <Unsent child={id} />
    <WaitingDrafts names={[child.name]} />
    {#if progress.bilingual}
      <Choices
        legend={t.toldIn}
        options={[
          ['fr', t.languages.fr],
          ['en', t.languages.en],
        ]}
        value={told_in}
        onchange={(lang: Lang) => load(lang)}
      />
    {/if}
    {#if stories.length > 0}
      <Charts {progress} />
      {#key told_in}
        <div class="pair">
          <PartsGrid {stories} />
          <Stories {stories} onopen={(chosen) => (opened = chosen)} />
        </div>
        <SideBySide {stories} />
        {#if stories.length > 1}<Pool
            child={id}
            {stories}
            lang={told_in}
            onscope={(scope) => (pooled = scope)}
          />{/if}
      {/key}
      <section class="leaf stack">
        <h2>{t.takeAway}</h2>
        {#if stories.length > 1}
          <Choices
            legend={t.which}
            options={[
              ['all', t.everyStory],
              ['pooled', t.pooledOnes],
            ]}
            value={exported}
            onchange={(which: typeof exported) => (exported = which)}
          />
        {/if}
        <Exports
          child={id}
          name={child.name}
          formats={progress.trend.length > 0 ? ['pdf', 'csv', 'chat', 'salt'] : ['pdf', 'csv']}
          scope={exported === 'pooled' && stories.length > 1 ? pooled : { told_in }}
        />
        <p class="hint">{t.reportHow} {progress.trend.length > 0 ? t.transcriptsHow : ''}</p>
      </section>
    {/if}
    <section class="leaf"><ChildCare {id} last={stories.at(-1)} /></section>
    {#if story}<StorySheet child={id} name={child.name} {story} onchange={changed} onclose={close} />{/if}
  </div>
{/if}

<style>
  .child-page {
    gap: 16px;
  }
  header.row {
    flex-wrap: nowrap;
    gap: 14px;
  }
  header > div {
    min-width: 0;
  }
</style>
