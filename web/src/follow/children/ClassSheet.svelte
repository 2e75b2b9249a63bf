<!-- Before a group plays at several tables: its tablets, and who sits with whom. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { MOST_BOARDS } from '../../builder-kit/duration';
  import Duration from '../../builder-kit/Duration.svelte';
  import { t as game } from '../../builder-kit/messages';
  import Picture from '../../builder-kit/Picture.svelte';
  import { absentFrom } from '../../builder-kit/seating/absences';
  import { t } from '../../builder-kit/seating/messages';
  import Replace from '../../builder-kit/seating/Replace.svelte';
  import {
    largest,
    present,
    type Pupil,
    type Seating,
    shuffled,
    withPupils,
  } from '../../builder-kit/seating/seating';
  import SeatingEditor from '../../builder-kit/seating/SeatingEditor.svelte';
  import Sheet from '../../builder-kit/Sheet.svelte';
  import type { BuilderRules, FollowGroup, WithId } from '../../protocol';
  import { CLASSES, classPath, go } from '../../route.svelte';
  import { refused } from '../../shelf/api';
  import { hasTables, listClasses } from '../../shelf/classes';
  import Outcome from '../../shelf/Outcome.svelte';
  import { Task } from '../../shelf/task.svelte';
  import { lockIfShared } from '../api';
  import { useFollowUp } from '../follow-up.svelte';
  import { startGame } from '../start';

  interface Props {
    group: WithId<FollowGroup>;
    lesson: string | null;
    /** The lesson's, to say how long it takes. */
    rules?: BuilderRules;
    onclose: () => void;
  }
  const { group, lesson, rules, onclose }: Props = $props();

  const USUAL_TABLETS = 4;
  const [followUp, task] = [useFollowUp(), new Task()];
  const absent = $derived(absentFrom(group.id));
  let edited: Seating = $state.raw(untrack(() => group.value.seating ?? firstSeating()));
  const seating = $derived(withPupils(edited, group.value.children));
  const boards = $derived(largest(seating, absent));
  const isAsking = $derived(!!task.trouble && refused({ trouble: task.trouble }, 'class_has_tables'));
  let saving: Promise<unknown> = Promise.resolve();

  function firstSeating(): Seating {
    const { children } = group.value;
    const tablets = children.length > MOST_BOARDS ? USUAL_TABLETS : 2;
    return shuffled({ tablets, groups: [children] }, absent);
  }

  function pupil(id: string): Pupil {
    const [child] = followUp.children([id]);
    return { id, name: child?.name ?? '', picture: child?.picture };
  }

  function keep(changed: Seating): Promise<unknown> {
    edited = changed;
    return (saving = saving.then(async () => {
      const answer = await followUp.change('PUT', `groups/${group.id}`, { ...group.value, seating: changed });
      task.trouble = answer.trouble;
    }));
  }

  function open(replace: boolean): void {
    void task.run(async () => {
      await keep(seating);
      const tables = present(seating, absent);
      const sizes = tables.map(({ length }) => length);
      return startGame(tables.flat(), lesson, { group: group.id, title: group.value.title, sizes, replace });
    });
  }

  async function showTables(): Promise<void> {
    const { value = [] } = await listClasses();
    const same = value.filter(
      (one) => !one.class.seating && hasTables(one) && one.class.title === group.value.title,
    );
    await lockIfShared();
    go(same[0] && !same[1] ? classPath(same[0].id) : CLASSES);
  }
</script>

<Sheet title={group.value.title} wide {onclose}>
  <SeatingEditor id={group.id} {seating} {pupil} onchange={keep} />
  {#if task.trouble?.code === 'builder_setup'}
    <p class="alert" role="alert">{game.obstacle(task.trouble.error)}</p>
  {:else if !isAsking}
    <Outcome {task} />
  {/if}
  <div class="row">
    {#if rules}<Duration {rules} {boards} />{/if}
    <button
      class="pill go"
      disabled={boards === 0 || boards > MOST_BOARDS}
      aria-busy={task.busy}
      onclick={() => open(false)}
    >
      <Picture name="game-die" />{t.open}
    </button>
  </div>
</Sheet>
{#if isAsking}
  <Replace onreplace={() => open(true)} onkeep={showTables} onclose={() => (task.trouble = undefined)} />
{/if}

<style>
  .row {
    position: sticky;
    bottom: 0;
    margin-bottom: -22px;
    padding: 10px 0 14px;
    background: var(--page);
  }
  .go {
    margin-left: auto;
  }
</style>
