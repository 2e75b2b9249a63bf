<script lang="ts">
  import { untrack } from 'svelte';
  import Careful from '../../builder-kit/Careful.svelte';
  import Picture from '../../builder-kit/Picture.svelte';
  import Sheet from '../../builder-kit/Sheet.svelte';
  import { toggled } from '../../lists';
  import type { FollowGroup, FollowView, WithId } from '../../protocol';
  import Outcome from '../../shelf/Outcome.svelte';
  import { Task } from '../../shelf/task.svelte';
  import { useFollowUp } from '../follow-up.svelte';
  import { t } from '../messages';

  interface Props {
    view: FollowView;
    edited?: WithId<FollowGroup>;
    onclose: () => void;
  }
  const { view, edited, onclose }: Props = $props();

  const [followUp, task] = [useFollowUp(), new Task()];
  const group: FollowGroup = $state(
    untrack(() => ({ title: '', children: [], lesson: null, ...edited?.value })),
  );
  const send = (method: string, body?: FollowGroup): void =>
    void task.run(() => followUp.change(method, edited ? `groups/${edited.id}` : 'groups', body), onclose);
</script>

<Sheet title={edited ? edited.value.title : t.newGroup} {onclose}>
  <label class="labelled">
    {t.groupName}<input type="text" bind:value={group.title} data-start autocomplete="off" />
  </label>
  <fieldset>
    <legend>{t.whoIsIn}</legend>
    <div class="row">
      {#each view.children as { id, name, picture } (id)}
        <button
          class="pill"
          aria-pressed={group.children.includes(id)}
          onclick={() => (group.children = toggled(group.children, id))}
        >
          <Picture name={picture} />{name}
        </button>
      {/each}
    </div>
  </fieldset>
  <Outcome {task} />
  <div class="row spread">
    <button class="pill go" aria-busy={task.busy} onclick={() => send(edited ? 'PUT' : 'POST', group)}>
      {t.save}
    </button>
    {#if edited}<Careful
        label={t.deleteGroup}
        warning={t.deleteGroupSure}
        onconfirm={() => send('DELETE')}
      />{/if}
  </div>
</Sheet>
