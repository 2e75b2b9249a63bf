<!-- What can be done for one child: play, edit, export, delete. -->
<script lang="ts">
  import Careful from '../builder/parts/Careful.svelte';
  import Picture from '../builder/parts/Picture.svelte';
  import Outcome from '../shelf/Outcome.svelte';
  import { Task } from '../shelf/task.svelte';
  import { notices } from '../ui/notices.svelte';
  import { follow, save } from './api';
  import ChildSheet from './children/ChildSheet.svelte';
  import PlayButton from './children/PlayButton.svelte';
  import { useFollowUp } from './follow-up.svelte';
  import { t } from './messages';
  import { FOLLOW } from './paths';

  const { id }: { id: string } = $props();

  const [followUp, task] = [useFollowUp(), new Task()];
  const [child] = $derived(followUp.children([id]));
  let editing = $state(false);

  function erase(): void {
    void task.run(
      () => follow('DELETE', `children/${id}`),
      () => (notices.announce(t.erased), location.replace(FOLLOW)),
    );
  }
</script>

{#if child && followUp.view}
  <div class="stack">
    <PlayButton players={[id]} lessons={followUp.view.lessons} lesson={null} />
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
      <Careful label={t.eraseChild} warning={t.eraseChildSure(child.name)} onconfirm={erase} />
    </div>
    <Outcome {task} />
  </div>
  {#if editing}<ChildSheet {child} pictures={followUp.view.pictures} onclose={() => (editing = false)} />{/if}
{/if}
