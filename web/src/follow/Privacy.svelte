<!-- What is kept and where, in plain words. Anyone may read it, so it can be shown to parents. -->
<script lang="ts">
  import Careful from '../builder-kit/Careful.svelte';
  import Picture from '../builder-kit/Picture.svelte';
  import Outcome from '../shelf/Outcome.svelte';
  import { Task } from '../shelf/task.svelte';
  import { withTheirDrafts } from './erased-drafts';
  import { useFollowUp } from './follow-up.svelte';
  import { t } from './messages';
  import { privacy } from './privacy-text';

  const PERIODS = [3, 6, 12, 24, 36, 60];
  const [followUp, task] = [useFollowUp(), new Task()];
  const { view } = $derived(followUp);
  const present = $derived(view?.retention_months ?? null);
  let wanted = $derived(present);
</script>

<article class="leaf stack narrow">
  <h1>{t.privacy}</h1>
  {#each privacy.sections(location.host, view?.keep_days) as [picture, title, ...paragraphs] (picture)}
    <section class="stack">
      <h2><Picture name={picture} />{title}</h2>
      {#each paragraphs as paragraph (paragraph)}<p>{paragraph}</p>{/each}
    </section>
  {/each}
</article>

{#if view}
  <section class="leaf stack narrow">
    <h2><Picture name="hourglass-done" />{privacy.retention}</h2>
    <p role="status">{present === null ? privacy.keptUntilDeleted : privacy.keptFor(present)}</p>
    <label class="labelled">
      {privacy.period}
      <select bind:value={wanted}>
        <option value={null}>{privacy.noLimit}</option>
        {#each new Set([...PERIODS, present ?? 12]) as months (months)}
          <option value={months}>{privacy.months(months)}</option>
        {/each}
      </select>
    </label>
    {#if wanted !== present}
      <div class="row">
        <Careful
          label={privacy.apply}
          warning={wanted === null ? privacy.keptUntilDeleted : privacy.applySure(wanted)}
          onconfirm={() => task.run(() => withTheirDrafts(followUp.change('PUT', 'retention', wanted)))}
        />
      </div>
    {/if}
    <Outcome {task} />
  </section>
{/if}

<style>
  article {
    gap: 22px;
  }
  article section {
    gap: 6px;
  }
  h2 {
    display: flex;
    gap: 10px;
    align-items: center;
  }
  p {
    line-height: 1.45;
  }
</style>
