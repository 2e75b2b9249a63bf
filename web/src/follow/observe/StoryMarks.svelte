<!-- A filed story's marks and note, to be looked at again, and the way to delete it. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import Careful from '../../builder-kit/Careful.svelte';
  import type { ObservedStory } from '../../protocol';
  import Outcome from '../../shelf/Outcome.svelte';
  import { Task } from '../../shelf/task.svelte';
  import { follow } from '../api';
  import { withTheirDrafts } from '../erased-drafts';
  import { t } from '../messages';
  import { notes, taps } from '../unsent/drafts';
  import Marks from './Marks.svelte';

  /** `onchange` is called after each save, and with nothing once the story is deleted. */
  const { id, onchange }: { id: string; onchange: (saved?: ObservedStory) => void } = $props();

  const task = new Task();
  const path = untrack(() => `stories/${id}`);
  let story: ObservedStory | undefined = $state.raw();

  function load(): void {
    void task.run(
      () => follow<ObservedStory>('GET', `${path}/observation`),
      (found) => (story = found),
    );
  }

  load();
  // A draft that another tab has stored is no longer here to be shown.
  for (const store of [notes, taps])
    onMount(() => store.onChangeElsewhere((name) => name.startsWith(id) && !store.get(name) && load()));
</script>

{#if story}
  <Marks {story} onsaved={(saved) => ((story = saved), onchange(saved))} />
  <div class="row">
    <Careful
      label={t.eraseStory}
      warning={t.eraseStorySure}
      onconfirm={() =>
        task.run(
          () => withTheirDrafts(follow('DELETE', path)),
          () => onchange(),
        )}
    />
  </div>
{/if}
<Outcome {task} />
