<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import Picture from '../../builder-kit/Picture.svelte';
  import type { FollowGroup, FollowView } from '../../protocol';
  import { useFollowUp } from '../follow-up.svelte';
  import { t as grid } from '../grid/messages';
  import { t } from '../messages';
  import { groupPath } from '../paths';
  import GroupSheet from './GroupSheet.svelte';
  import PlayButton from './PlayButton.svelte';

  const { id, group, view }: { id: string; group: FollowGroup; view: FollowView } = $props();

  const followUp = useFollowUp();
  const members = $derived(followUp.children(group.children));
  const away = new SvelteSet<string>();
  let editing = $state(false);
</script>

<section class="leaf" aria-label={group.title}>
  <header>
    <h3>{group.title}</h3>
    <a class="link" href={groupPath(id)} aria-label={grid.openOf(group.title)}>{grid.open}</a>
    <button class="pill round" aria-label={t.edit(group.title)} onclick={() => (editing = true)}>
      <Picture name="pencil" size={24} />
    </button>
  </header>
  <div class="row">
    {#each members as child (child.id)}
      <button
        class="pill child"
        aria-pressed={!away.has(child.id)}
        onclick={() => away.delete(child.id) || away.add(child.id)}
      >
        <Picture name={child.picture} />{child.name}
      </button>
    {/each}
  </div>
  <p class="hint">{members.length > 0 ? t.whoIsHere : t.emptyGroup}</p>
  <PlayButton
    players={members.map((child) => child.id).filter((child) => !away.has(child))}
    name={group.title}
    lessons={view.lessons}
    lesson={group.lesson}
    onchoose={(lesson) => followUp.change('PUT', `groups/${id}`, { ...group, lesson })}
  />
</section>
{#if editing}<GroupSheet {view} edited={{ id, value: group }} onclose={() => (editing = false)} />{/if}

<style>
  section,
  header {
    display: flex;
    gap: 10px;
  }
  section {
    flex-direction: column;
  }
  header {
    align-items: center;
    justify-content: space-between;
  }
  h3 {
    flex: 1;
    font-size: 1.35rem;
    overflow-wrap: anywhere;
  }
  .child {
    gap: 6px;
    padding-inline: 10px 14px;
  }
  .child[aria-pressed='false'] {
    color: var(--soft-pen);
    text-decoration: line-through;
    filter: grayscale(1);
  }
</style>
