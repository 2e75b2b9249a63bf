<!-- A lesson's model story, and the steps that are taken with it. -->
<script lang="ts">
  import FadingChoice from '../../builder-kit/FadingChoice.svelte';
  import { lessonWords, STEP_LOOKS } from '../../builder-kit/lesson';
  import Mark from '../../builder-kit/Mark.svelte';
  import Picture from '../../builder-kit/Picture.svelte';
  import { listed, locale } from '../../i18n/locale.svelte';
  import type { LessonMethod, LessonStep, ListedModel } from '../../protocol';
  import Outcome from '../../shelf/Outcome.svelte';
  import { unframedUrl } from '../../ui/art';
  import { Fetched } from '../fetched.svelte';
  import { t } from '../messages';
  import { ready } from '../plans/ready.svelte';

  let { method = $bindable() }: { method: LessonMethod } = $props();

  const models = new Fetched<ListedModel[]>(() => `models?lang=${locale.lang}`);
  const model = $derived(models.value?.find(({ id }) => id === method.model));
  const shelves = $derived(
    [{ theme: null, title: t.ownModels }, ...ready.plans]
      .map(({ theme, title }) => ({
        title,
        stories: models.value?.filter((one) => one.theme === theme) ?? [],
      }))
      .filter(({ stories }) => stories.length > 0),
  );

  /** A first model brings all its steps. Another keeps those that it can. */
  function choose(id: string | null): void {
    const possible = models.value?.find((one) => one.id === id)?.steps ?? [];
    const kept = method.steps.filter((step) => possible.includes(step));
    [method.model, method.steps] = [id, kept.length > 0 ? kept : [...possible]];
  }

  const without = (step: LessonStep): LessonStep[] => method.steps.filter((other) => other !== step);

  function moveUp(step: LessonStep, place: number): void {
    const others = without(step);
    method.steps = [...others.slice(0, place - 1), step, ...others.slice(place - 1)];
  }
</script>

<Outcome task={models} />
{#if models.value}
  <div class="row model">
    {#if model}<img src={unframedUrl({ kind: 'character', picture: model.picture })} alt="" />{/if}
    <label class="labelled">
      {t.modelStory}
      <select bind:value={() => method.model, choose}>
        <option value={null}>{t.noModel}</option>
        {#if method.model && !model}<option value={method.model}>{t.modelGone}</option>{/if}
        {#each shelves as { title, stories } (title)}
          <optgroup label={title}>
            {#each stories as story (story.id)}
              <option value={story.id}>
                {story.theme ? t.withLevel(story.title, story.level) : story.title}
              </option>
            {/each}
          </optgroup>
        {/each}
      </select>
    </label>
  </div>
  {#if model?.words.length}<p class="hint">{t.modelWords(listed(model.words))}</p>{/if}
{/if}
{#if method.steps.length > 0}
  <ol class="stack" aria-label={t.teaching}>
    {#each method.steps as step, place (step)}
      {const name = $derived(lessonWords.steps[step])}
      <li>
        <Picture name={STEP_LOOKS[step].icon} />
        <b>{place + 1}. {name}</b>
        <button
          class="pill round up"
          aria-label={t.earlierStep(name)}
          disabled={place === 0}
          onclick={() => moveUp(step, place)}
        >
          <Mark name="next" size={20} />
        </button>
        <button
          class="pill round"
          aria-label={t.removeStep(name)}
          onclick={() => (method.steps = without(step))}
        >
          <Mark name="no" size={20} />
        </button>
      </li>
    {/each}
  </ol>
{/if}
{#if model}
  <div class="row">
    {#each model.steps.filter((step) => !method.steps.includes(step)) as step (step)}
      <button
        class="pill"
        aria-label={t.addStep(lessonWords.steps[step])}
        onclick={() => method.steps.push(step)}
      >
        <Mark name="add" size={18} />{lessonWords.steps[step]}
      </button>
    {/each}
    <p class="hint">{t.stepsHow}</p>
  </div>
{/if}
{#if method.steps.includes('retell')}
  <FadingChoice value={method.fading} onchange={(fading) => (method.fading = fading)} />
{/if}

<style>
  .model {
    flex-wrap: nowrap;
    align-items: end;
  }
  label {
    flex: 1;
    min-width: 0;
  }
  img {
    width: 76px;
    height: 76px;
    border-radius: 14px;
    object-fit: cover;
  }
  ol.stack {
    gap: 6px;
  }
  li {
    display: flex;
    gap: 8px;
    align-items: center;
    padding: 4px 6px 7px 12px;
    border-radius: 18px;
    background: var(--sand);
  }
  b {
    flex: 1;
  }
  .up > :global(*) {
    rotate: -90deg;
  }
</style>
