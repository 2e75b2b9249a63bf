<!-- The groups that the grid suggests. One tap makes any of them a group to play with. -->
<script lang="ts">
  import Mark from '../../builder-kit/Mark.svelte';
  import PartPictogram from '../../builder-kit/parts/PartPictogram.svelte';
  import { parts } from '../../builder-kit/parts/parts';
  import { listed } from '../../i18n/locale.svelte';
  import type { FollowView, GridPupil, GroupGrid } from '../../protocol';
  import { FOLLOW } from '../../route.svelte';
  import Outcome from '../../shelf/Outcome.svelte';
  import { Task } from '../../shelf/task.svelte';
  import { useFollowUp } from '../follow-up.svelte';
  import { t } from './messages';

  const { grid, view }: { grid: GroupGrid; view: FollowView } = $props();

  const [followUp, task] = [useFollowUp(), new Task()];
  const names = (ids: string[]): string => listed(followUp.children(ids).map(({ name }) => name));
  const isMarked = ({ marks }: GridPupil): boolean => Object.keys(marks).length > 0;
  const others = $derived(
    grid.pupils.filter(({ id }) => !grid.workshops.some(({ children }) => children.includes(id))),
  );
  const ready = $derived(others.filter(isMarked).map(({ id }) => id));
  const unseen = $derived(others.filter((pupil) => !isMarked(pupil)).map(({ id }) => id));

  const exists = (title: string, children: string[]): boolean =>
    view.groups.some(({ value }) => value.title === title && value.children.join() === children.join());
</script>

<section class="leaf stack">
  <h2>{t.workshops}</h2>
  {#if unseen.length === grid.pupils.length}
    <p class="hint">{t.nothingMarked}</p>
  {:else}
    <ul class="stack" aria-label={t.workshops}>
      {#each grid.workshops as { part, children } (children.join())}
        {const title = $derived(t.workshop(parts[part].name))}
        <li class="row">
          <PartPictogram {part} size={48} />
          <p><b>{title}</b> {names(children)}</p>
          {#if exists(title, children)}
            <a class="link" href={FOLLOW}><Mark name="yes" size={18} />{t.kept}</a>
          {:else}
            <button
              class="pill"
              onclick={() =>
                task.run(() => followUp.change('POST', 'groups', { title, children, lesson: null }))}
            >
              {t.keep}
            </button>
          {/if}
        </li>
      {/each}
    </ul>
    <Outcome {task} />
    {#if ready.length > 0}<p>{t.ready(names(ready))}</p>{/if}
    {#if unseen.length > 0}<p>{t.unseen(names(unseen))}</p>{/if}
    {#if grid.workshops.length > 0}<p class="hint">{t.workshopsHow}</p>{/if}
  {/if}
</section>

<style>
  ul.stack {
    gap: 8px;
  }
  li {
    justify-content: end;
    padding: 10px 12px;
    border-radius: 18px;
    background: var(--sand);
  }
  li p {
    flex: 1 1 11rem;
    overflow-wrap: anywhere;
  }
  b {
    display: block;
  }
  a {
    gap: 6px;
  }
</style>
