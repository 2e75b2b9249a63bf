<!-- A class of the shelf: its tables if it has any, and otherwise what it takes to open some. -->
<script lang="ts">
  import Book from '../../builder-kit/Book.svelte';
  import { common } from '../../i18n/messages';
  import type { ListedClass } from '../../protocol';
  import { hasTables, listClasses, t as shelf } from '../../shelf/classes';
  import { explainShelf } from '../../shelf/problems';
  import { Task } from '../../shelf/task.svelte';
  import { t } from '../messages';
  import Masthead from '../parts/Masthead.svelte';
  import ClassList from './ClassList.svelte';
  import Preparation from './Preparation.svelte';
  import Tables from './Tables.svelte';

  /** `wanted` is a class's id or one of its tables' codes. With neither, a shelf's only class is shown. */
  const { wanted, preparing }: { wanted: string; preparing: boolean } = $props();

  const task = new Task();
  let classes: ListedClass[] | undefined = $state.raw();
  const listed = $derived(
    classes?.find(({ id, tables }, _, { length }) =>
      wanted ? id === wanted || tables.includes(wanted) : length === 1,
    ),
  );
  const load = (): Promise<void> => task.run(listClasses, (all) => (classes = all));
  void load();
</script>

<Book>
  {const isOpen = $derived(!!listed && hasTables(listed) && !(preparing && listed.class.seating))}
  <Masthead title={listed ? (isOpen ? listed.class.title : t.classroom) : shelf.classes} />
  {#if task.trouble}
    <main class="leaf stack">
      <p class="alert" role="alert">{explainShelf(task.trouble)}</p>
      <button class="pill" onclick={load}>{common.retry}</button>
    </main>
  {:else if listed && isOpen}
    <Tables {listed} />
  {:else if listed?.class.seating}
    <Preparation {listed} seating={listed.class.seating} onopen={load} />
  {:else if classes}
    <main class="leaf stack">
      <ClassList {classes} />
      {#if classes.length === 0}<p>{t.noClass}</p>{/if}
    </main>
  {/if}
</Book>

<style>
  main {
    width: min(100% - 24px, 640px);
    margin: 12px auto;
  }
</style>
