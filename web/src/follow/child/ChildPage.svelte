<!-- One child: how their storytelling has changed, their stories, and what can be taken elsewhere. -->
<script lang="ts">
  import './child.css';
  import { onMount } from 'svelte';
  import Choices from '../../builder-kit/Choices.svelte';
  import Picture from '../../builder-kit/Picture.svelte';
  import { common } from '../../i18n/messages';
  import type { Trouble } from '../../i18n/problems';
  import type { ChildProgress, Lang, StoryKind } from '../../protocol';
  import Outcome from '../../shelf/Outcome.svelte';
  import { follow } from '../api';
  import ChildCare from '../ChildCare.svelte';
  import WaitingDrafts from '../children/WaitingDrafts.svelte';
  import Goals from '../goals/Goals.svelte';
  import { kinds, OWN_KINDS } from '../kinds';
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
  let chosenKind: StoryKind | undefined;
  let latestRequest = 0;
  /** The page behind an open story is refreshed when the story closes, not at every tap. */
  let stale = false;

  const story = $derived(progress?.stories.find((row) => row.id === opened));

  async function load(lang: Lang | undefined = progress?.told_in): Promise<void> {
    const request = ++latestRequest;
    const query = new URLSearchParams({
      ...(lang && { told_in: lang }),
      ...(chosenKind && { kind: chosenKind }),
    });
    const answer = await follow<ChildProgress>('GET', `children/${id}/progress?${query}`);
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
  {const { child, stories: all, told_in, kind, tally } = $derived(progress)}
  {const stories = $derived(all.filter(({ manner }) => manner.kind === kind))}
  {const spoken = $derived(stories.filter(({ manner }) => !manner.pointed))}
  {const hasBoth = $derived(tally.retellings > 0 && tally.inventions > 0)}
  <div class="stack child-page">
    <header class="row">
      <Picture name={child.picture} size={64} />
      <div>
        <h1>{child.name}</h1>
        <p>{all.length > 0 ? kinds.tally(tally) : t.noStories}</p>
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
    <Goals child={id} {progress} />
    {#if hasBoth}
      {const counts = $derived({ retelling: tally.retellings, invention: tally.inventions })}
      <Choices
        legend={t.countedApart}
        options={OWN_KINDS.map((own) => [own, `${kinds.many[own]} (${counts[own]})`])}
        value={kind}
        onchange={(wanted: StoryKind) => ((chosenKind = wanted), load())}
      />
    {/if}
    {#if all.length > 0}
      {#if spoken.length > 0}<Charts trend={progress.trend} stories={spoken} />{/if}
      {#key told_in + kind}
        <div class="pair">
          <PartsGrid {stories} />
          <Stories stories={all} onopen={(chosen) => (opened = chosen)} />
        </div>
        <SideBySide {stories} />
        {#if spoken.length > 1}<Pool
            child={id}
            stories={spoken}
            {kind}
            lang={told_in}
            onscope={(scope) => (pooled = scope)}
          />{/if}
      {/key}
      <section class="leaf stack">
        <h2>{t.takeAway}</h2>
        {#if spoken.length > 1}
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
          formats={progress.trend.length > 0
            ? ['parents', 'pdf', 'csv', 'chat', 'salt']
            : ['parents', 'pdf', 'csv']}
          scope={exported === 'pooled' && spoken.length > 1 ? pooled : { told_in }}
          {kind}
        />
        <p class="hint">
          {t.reportHow}
          {progress.trend.length > 0 ? t.transcriptsHow : ''}
          {hasBoth && progress.trend.length > 0 ? t.oneKind(kinds.many[kind]) : ''}
        </p>
      </section>
    {/if}
    <section class="leaf"><ChildCare {id} last={all.at(-1)} /></section>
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
