<!-- What can be done for one child: play, edit, export, delete. -->
<script lang="ts">
  import Careful from '../builder-kit/Careful.svelte';
  import Picture from '../builder-kit/Picture.svelte';
  import type { Answer } from '../net/api';
  import type { ProgressRow } from '../protocol';
  import { noteErasure } from '../shelf/copy/changes.svelte';
  import Outcome from '../shelf/Outcome.svelte';
  import { Task } from '../shelf/task.svelte';
  import { notices } from '../ui/notices.svelte';
  import { follow, save } from './api';
  import ChildSheet from './children/ChildSheet.svelte';
  import PlayButton from './children/PlayButton.svelte';
  import { withTheirDrafts } from './erased-drafts';
  import { erasure } from './erasure.svelte';
  import { useFollowUp } from './follow-up.svelte';
  import { t } from './messages';
  import { FOLLOW } from '../route.svelte';

  const { id, last }: { id: string; last: ProgressRow | undefined } = $props();

  const [followUp, task] = [useFollowUp(), new Task()];
  const [child] = $derived(followUp.children([id]));
  /** That of the child's last story. Before any, the only one that there is. */
  const lesson = $derived.by(() => {
    const lessons = followUp.view?.lessons ?? [];
    return (last ? last.lesson_id : lessons.length === 1 ? lessons[0]?.id : null) ?? null;
  });
  let editing = $state(false);

  async function erase(name: string): Promise<Answer<unknown>> {
    const hasNamesake = followUp.view?.children.some((other) => other.id !== id && other.name === name);
    noteErasure();
    const answer = await withTheirDrafts(
      follow<{ finishing: true } | null>('DELETE', `children/${id}`),
      hasNamesake ? undefined : name,
    );
    if (answer.trouble) return answer;
    noteErasure();
    if (!erasure.unfinished && !answer.value?.finishing) notices.announce(t.erased);
    location.replace(FOLLOW);
    return answer;
  }
</script>

{#if child && followUp.view}
  <div class="stack">
    <PlayButton players={[id]} lessons={followUp.view.lessons} {lesson} />
    <div class="row">
      <button class="pill" onclick={() => (editing = true)}>
        <Picture name="pencil" size={24} />{t.editChild}
      </button>
      <button
        class="pill"
        onclick={() => task.run(() => save(`children/${id}/archive`, `${child.name}.zip`))}
      >
        <Picture name="package" size={24} />{t.exportChild}
      </button>
      <Careful
        label={t.eraseChild}
        warning={t.eraseChildSure(child.name)}
        onconfirm={() => task.run(() => erase(child.name))}
      />
    </div>
    <Outcome {task} />
  </div>
  {#if editing}<ChildSheet {child} pictures={followUp.view.pictures} onclose={() => (editing = false)} />{/if}
{/if}
