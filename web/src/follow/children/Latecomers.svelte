<!-- Over a game: the followed children who could join it. Those who are absent from its group come first. -->
<script lang="ts">
  import '../../shelf/shelf.css';
  import '../follow.css';
  import { onDestroy } from 'svelte';
  import { t as game } from '../../builder-kit/messages';
  import Picture from '../../builder-kit/Picture.svelte';
  import { absentFrom, toggleAbsent } from '../../builder-kit/seating/absences';
  import Sheet from '../../builder-kit/Sheet.svelte';
  import type { Code } from '../../protocol';
  import { provideFrame } from '../../shelf/frame';
  import Outcome from '../../shelf/Outcome.svelte';
  import { Task } from '../../shelf/task.svelte';
  import { follow, lockIfShared } from '../api';
  import { FollowUp } from '../follow-up.svelte';
  import Unlock from '../Unlock.svelte';

  const { code, ondone }: { code: Code; ondone: () => void } = $props();

  const [followUp, task] = [new FollowUp(), new Task()];
  const { children, groups, tables } = $derived(followUp.view ?? { children: [], groups: [], tables: [] });
  const seated = $derived(tables.find((table) => table.code === code)?.children ?? []);
  const theirs = $derived(groups.filter(({ value }) => value.children.some((id) => seated.includes(id))));
  const rank = (child: string): number =>
    Number(theirs.some(({ id }) => absentFrom(id).includes(child))) +
    Number(theirs.some(({ value }) => value.children.includes(child)));
  const others = $derived(
    children.filter(({ id }) => !seated.includes(id)).sort((one, other) => rank(other.id) - rank(one.id)),
  );

  provideFrame(Sheet);
  void followUp.load();
  onDestroy(() => void lockIfShared());

  function seat(child: string): void {
    void task.run(
      () => follow('POST', `tables/${code}/children`, { children: [child] }),
      () => {
        for (const { id } of groups) if (absentFrom(id).includes(child)) toggleAbsent(id, child);
        ondone();
      },
    );
  }
</script>

<div class="follow stack">
  {#if followUp.barrier === 'locked'}<Unlock onopen={() => followUp.load()} />{/if}
  {#if task.trouble?.code === 'builder_setup'}
    <p class="alert" role="alert">{game.obstacle(task.trouble.error)}</p>
  {:else}
    <Outcome task={{ trouble: task.trouble ?? followUp.trouble }} />
  {/if}
  <div class="row">
    {#each others as { id, name, picture } (id)}
      <button class="pill" onclick={() => seat(id)}><Picture name={picture} />{name}</button>
    {/each}
  </div>
</div>
