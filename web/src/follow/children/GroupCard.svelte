<script lang="ts">
  import { QUICK } from '../../builder-kit/duration';
  import Duration from '../../builder-kit/Duration.svelte';
  import Picture from '../../builder-kit/Picture.svelte';
  import { absentFrom, toggleAbsent } from '../../builder-kit/seating/absences';
  import { t as seating } from '../../builder-kit/seating/messages';
  import type { BuilderRules, FollowGroup, FollowView } from '../../protocol';
  import { useFollowUp } from '../follow-up.svelte';
  import { t as grid } from '../grid/messages';
  import { t } from '../messages';
  import { groupPath } from '../paths';
  import { ready } from '../plans/ready.svelte';
  import { playsAsClass, whoIsHere } from './class';
  import ClassSheet from './ClassSheet.svelte';
  import GroupSheet from './GroupSheet.svelte';
  import PlayButton from './PlayButton.svelte';

  const { id, group, view }: { id: string; group: FollowGroup; view: FollowView } = $props();

  const followUp = useFollowUp();
  const members = $derived(followUp.children(group.children));
  const here = $derived(whoIsHere({ id, value: group }));
  const isClass = $derived(playsAsClass({ id, value: group }));
  /** The lesson for which the tablets are being asked. */
  let asked: { lesson: string | null } | undefined = $state();
  const rulesOf = (lesson: string | null): BuilderRules | undefined =>
    lesson === null
      ? QUICK
      : [...view.lessons, ...ready.lessons].find(({ id }) => id === lesson)?.value.rules;
  const rules = $derived(rulesOf(group.lesson));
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
        aria-pressed={!absentFrom(id).includes(child.id)}
        onclick={() => toggleAbsent(id, child.id)}
      >
        <Picture name={child.picture} />{child.name}
      </button>
    {/each}
  </div>
  <p class="hint">{members.length > 0 ? t.whoIsHere : t.emptyGroup}</p>
  {#if !isClass}
    {#if rules}<Duration {rules} boards={here.length} />{/if}
    {#if here.length > 3}
      <div>
        <button class="link" onclick={() => (asked = { lesson: group.lesson })}>{seating.split}</button>
      </div>
    {/if}
  {/if}
  <PlayButton
    players={members.map((child) => child.id).filter((child) => here.includes(child))}
    onplay={isClass ? (lesson) => (asked = { lesson }) : undefined}
    lessons={view.lessons}
    lesson={group.lesson}
    onchoose={(lesson) => followUp.change('PUT', `groups/${id}`, { ...group, lesson })}
  />
</section>
{#if asked}
  <ClassSheet
    group={{ id, value: group }}
    lesson={asked.lesson}
    rules={rulesOf(asked.lesson)}
    onclose={() => (asked = undefined)}
  />
{/if}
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
