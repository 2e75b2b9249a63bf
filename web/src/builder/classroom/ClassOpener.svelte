<!-- In a lobby: the shelf's classes, and a new one with this table's settings. -->
<script lang="ts">
  import { QUICK } from '../../builder-kit/duration';
  import Mark from '../../builder-kit/Mark.svelte';
  import { withPupils } from '../../builder-kit/seating/seating';
  import { tokenFor } from '../../net/identity';
  import type { ItemId, ListedClass, ShelfClass } from '../../protocol';
  import { classPath, go } from '../../route.svelte';
  import { put } from '../../shelf/api';
  import { listClasses, t as shelf } from '../../shelf/classes';
  import { explainShelf } from '../../shelf/problems';
  import { Task } from '../../shelf/task.svelte';
  import { t } from '../messages';
  import { usePlay } from '../play.svelte';
  import ClassList from './ClassList.svelte';

  const USUAL_TABLETS = 4;
  const [play, task] = [usePlay(), new Task()];
  let classes: ListedClass[] | undefined = $state.raw();
  void task.run(listClasses, (listed) => (classes = listed));

  /** Gives a class this table's lesson. */
  function teach(id: ItemId): void {
    const { code } = play.session;
    void task.run(
      () => put('PUT', `shelf/classes/${id}/settings`, { table: code, token: tokenFor(code) }),
      () => go(`${classPath(id)}/groups`),
    );
  }

  function create(): void {
    const { rules } = play.settings;
    // The lobby opens on the game with the die, which a class has no time for unless its adult insists.
    const isUntouched = rules.mode === 'draft' && rules.variants.length === 0;
    const made: ShelfClass = {
      title: classes?.length ? t.numberedClass(classes.length + 1) : shelf.untitled,
      seating: withPupils({ tablets: USUAL_TABLETS, groups: [] }, []),
      settings: { ...play.settings, first: null, rules: isUntouched ? { ...rules, ...QUICK } : rules },
    };
    void task.run(
      () => put<ItemId>('POST', 'shelf/classes', { class: made }),
      (id) => (play.lesson ? teach(id) : go(classPath(id))),
    );
  }
</script>

<p>{t.classroomHint}</p>
{#if play.lesson}
  <p><b>{t.whoseLesson}</b></p>
  <ClassList classes={classes?.filter((one) => one.class.seating) ?? []} onchoose={teach} />
{:else}
  <ClassList classes={classes ?? []} />
{/if}
{#if task.trouble}<p class="alert" role="alert">{explainShelf(task.trouble)}</p>{/if}
<div>
  <button class={['pill', { go: !classes?.length }]} disabled={task.busy} onclick={create}>
    <Mark name="add" size={20} />{t.newClass}
  </button>
</div>
