<!-- A run of stories, measured as one sample. It starts as the latest that are enough to lean on. -->
<script lang="ts">
  import type { Lang, ProgressRow, StoryKind, StoryMeasures } from '../../protocol';
  import Outcome from '../../shelf/Outcome.svelte';
  import { Fetched } from '../fetched.svelte';
  import { type Scope, startOfSteadySample } from './figures';
  import Measures from './Measures.svelte';
  import { t } from './messages';
  import StorySelect from './StorySelect.svelte';

  interface Props {
    child: string;
    stories: ProgressRow[];
    lang: Lang;
    kind: StoryKind;
    onscope: (scope: Scope) => void;
  }
  const { child, stories, lang, kind, onscope }: Props = $props();

  let chosen: { from?: string; to?: string } = $state({});

  function position(id: string | undefined, otherwise: number): number {
    const found = stories.findIndex((story) => story.id === id);
    return found < 0 ? otherwise : found;
  }

  const ends = $derived({
    from: position(chosen.from, startOfSteadySample(stories)),
    to: position(chosen.to, stories.length - 1),
  });
  const run = $derived(stories.slice(Math.min(ends.from, ends.to), Math.max(ends.from, ends.to) + 1));
  const scope = $derived({ told_in: lang, kind, from: run[0]?.id ?? '', to: run.at(-1)?.id ?? '' });
  const pooled = new Fetched<StoryMeasures>(() => `children/${child}/measures?${new URLSearchParams(scope)}`);

  $effect(() => onscope(scope));
</script>

<section class="leaf stack">
  <h2>{t.pool}</h2>
  <div class="pair">
    {#each ['from', 'to'] as const as end (end)}
      <StorySelect
        label={t[end]}
        {stories}
        value={stories[ends[end]]?.id}
        onchange={(id) => (chosen = { ...chosen, [end]: id })}
      />
    {/each}
  </div>
  <Outcome task={pooled} />
  {#if pooled.value}<Measures
      measures={pooled.value}
      stories={run.filter(({ counts }) => counts.words > 0).length}
    />{/if}
</section>
