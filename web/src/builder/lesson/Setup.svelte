<!-- In the lobby of a lesson's table: which lesson it is, and how much help the children get. -->
<script lang="ts">
  import FadingChoice from '../../builder-kit/FadingChoice.svelte';
  import { lessonWords, STEP_LOOKS } from '../../builder-kit/lesson';
  import PartsChoice from '../../builder-kit/PartsChoice.svelte';
  import Picture from '../../builder-kit/Picture.svelte';
  import type { BuilderLesson } from '../../protocol';
  import { usePlay } from '../play.svelte';
  import { t } from './messages';
  import Scene from './Scene.svelte';

  const { lesson }: { lesson: BuilderLesson } = $props();

  const play = usePlay();
  const { view, model } = $derived(lesson);
  const { rules } = $derived(play.settings);
</script>

<header>
  {#if model}<span><Scene picture={model.cover} /></span>{/if}
  <div class="stack">
    <h2 id="which-game">{model ? t.withModel(model.title) : t.lesson}</h2>
    <ol class="row" aria-label={t.path}>
      {#each view.steps as step (step)}
        <li><Picture name={STEP_LOOKS[step].icon} size={24} />{lessonWords.steps[step]}</li>
      {/each}
    </ol>
  </div>
</header>
<PartsChoice value={rules.parts} onchange={(parts) => play.set({ rules: { ...rules, parts } })} />
{#if play.lessonOffers('fade').length}
  <FadingChoice value={view.fading} onchange={(fading) => play.learn({ type: 'fade', fading })} />
{/if}

<style>
  header {
    display: flex;
    gap: 14px;
    align-items: center;
  }
  span {
    flex: 0 0 clamp(90px, 26%, 150px);
  }
  ol.row {
    gap: 4px 12px;
  }
  li {
    display: flex;
    gap: 4px;
    align-items: center;
  }
</style>
