<!-- One group: pupils by parts of the story, whom to take together, and everyone's report. -->
<script lang="ts">
  import Choices from '../../builder-kit/Choices.svelte';
  import Picture from '../../builder-kit/Picture.svelte';
  import type { FollowView, GroupGrid, StoryKind } from '../../protocol';
  import Outcome from '../../shelf/Outcome.svelte';
  import { Task } from '../../shelf/task.svelte';
  import { Fetched } from '../fetched.svelte';
  import { kinds, OWN_KINDS } from '../kinds';
  import { saveWorded } from '../reports';
  import Grid from './Grid.svelte';
  import { t } from './messages';
  import Workshops from './Workshops.svelte';

  const { id, view }: { id: string; view: FollowView } = $props();

  const AUDIENCES = [
    ['parents', 'house-with-garden'],
    ['therapist', 'printer'],
  ] as const;
  const task = new Task();
  let kind: StoryKind | undefined = $state();
  const path = $derived(`groups/${encodeURIComponent(id)}`);
  const grid = new Fetched<GroupGrid>(() => `${path}/grid${kind ? `?kind=${kind}` : ''}`);
  const title = $derived(view.groups.find((group) => group.id === id)?.value.title ?? t.open);
</script>

<h1>{title}</h1>
<Outcome task={grid} />
{#if grid.value}
  <Choices
    legend={kinds.kind}
    options={OWN_KINDS.map((own) => [own, kinds.many[own]])}
    value={grid.value.kind}
    onchange={(own: StoryKind) => (kind = own)}
  />
  <div class="columns">
    <Grid pupils={grid.value.pupils} />
    <div class="stack">
      <Workshops grid={grid.value} {view} />
      <section class="leaf stack">
        <h2>{t.reports}</h2>
        <div class="row">
          {#each AUDIENCES as [audience, picture] (audience)}
            <button
              class="pill"
              aria-busy={task.busy}
              onclick={() => task.run(() => saveWorded(`${path}/reports`, { audience }, `${title}.pdf`))}
            >
              <Picture name={picture} size={24} />{t.audiences[audience]}
            </button>
          {/each}
        </div>
        <Outcome {task} />
        <p class="hint">{t.reportsHow}</p>
      </section>
    </div>
  </div>
{/if}

<style>
  h1 {
    overflow-wrap: anywhere;
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 480px), 1fr));
    gap: 16px;
    align-items: start;
  }
  .columns > .stack {
    gap: inherit;
  }
</style>
