<!-- A class's name, groups and game, saved as they change, and the button that opens its tables. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Careful from '../../builder-kit/Careful.svelte';
  import { MOST_BOARDS } from '../../builder-kit/duration';
  import Picture from '../../builder-kit/Picture.svelte';
  import { absentFrom } from '../../builder-kit/seating/absences';
  import { t as words } from '../../builder-kit/seating/messages';
  import Replace from '../../builder-kit/seating/Replace.svelte';
  import { largest, namesIn, type Seating, withPupils } from '../../builder-kit/seating/seating';
  import SeatingEditor from '../../builder-kit/seating/SeatingEditor.svelte';
  import { locale } from '../../i18n/locale.svelte';
  import { keepToken, newToken } from '../../net/identity';
  import type { ClassOpening, Code, ListedClass } from '../../protocol';
  import { classPath, go } from '../../route.svelte';
  import { ask, refused } from '../../shelf/api';
  import { hasTables } from '../../shelf/classes';
  import { SHELF } from '../../shelf/paths';
  import { explainShelf } from '../../shelf/problems';
  import { Task } from '../../shelf/task.svelte';
  import { t } from '../messages';
  import ClassSettings from './ClassSettings.svelte';
  import Names from './Names.svelte';
  import { SavedClass } from './saved.svelte';

  const {
    listed,
    seating: first,
    onopen,
  }: { listed: ListedClass; seating: Seating; onopen: () => void } = $props();

  const [saved, task] = [untrack(() => new SavedClass(listed)), new Task()];
  const seating = $derived(saved.value.seating ?? first);
  const pupils = $derived(seating.groups.flat());
  const boards = $derived(largest(seating, absentFrom(listed.id)));
  const isDeserted = $derived(pupils.length > 0 && boards === 0);
  const isAsking = $derived(!!task.trouble && refused({ trouble: task.trouble }, 'class_has_tables'));
  const trouble = $derived(saved.trouble ?? (isAsking ? undefined : task.trouble));
  let names: Names | undefined = $state();

  const setPupils = (all: string[]): Promise<boolean> => saved.change({ seating: withPupils(seating, all) });

  function dropLesson(): void {
    const { settings } = saved.value;
    void saved.change({
      teaching: undefined,
      settings: { ...settings, rules: { ...settings.rules, parts: undefined } },
    });
  }

  function showTables(): void {
    if (location.hash === classPath(listed.id)) onopen();
    else go(classPath(listed.id));
  }

  async function open(replace: boolean): Promise<void> {
    if (!(await names?.finish())) return;
    await saved.settled();
    const absent = absentFrom(listed.id);
    const opening: ClassOpening = { lang: locale.lang, token: newToken(), absent, replace };
    await task.run(
      () => ask<Code[]>('POST', `${saved.path}/tables`, opening),
      (codes) => {
        for (const code of codes) keepToken(code, opening.token);
        showTables();
      },
    );
  }

  const remove = (): Promise<void> =>
    task.run(
      () => ask('DELETE', saved.path),
      () => go(SHELF),
    );
</script>

<main class="roomy">
  <section class="leaf stack" aria-label={t.theGroups}>
    <input
      class="title"
      type="text"
      aria-label={t.className}
      autocomplete="off"
      value={saved.value.title}
      onchange={(event) => saved.change({ title: event.currentTarget.value })}
    />
    {#if saved.value.teaching}
      <div class="row lesson">
        <Picture name="open-book" />
        <b>{t.classLesson(saved.value.teaching.model?.title)}</b>
        <button class="pill" onclick={dropLesson}>{t.dropLesson}</button>
      </div>
    {/if}
    <Names
      bind:this={names}
      id={listed.id}
      onadd={(typed) => setPupils([...pupils, ...namesIn(typed, pupils)])}
    />
    <SeatingEditor
      id={listed.id}
      {seating}
      pupil={(name) => ({ id: name, name })}
      onchange={(seating) => saved.change({ seating })}
      onremove={(name) => setPupils(pupils.filter((other) => other !== name))}
    />
  </section>
  <ClassSettings
    settings={saved.value.settings}
    {boards}
    onchange={(settings) => saved.change({ settings })}
  />
  <div class="row across">
    {#if hasTables(listed)}<a class="pill" href={classPath(listed.id)}>{t.backToClass}</a>{/if}
    <Careful label={t.deleteClass} warning={t.deleteClassSure} onconfirm={remove} />
  </div>
  <footer class="row across">
    {#if trouble || isDeserted}
      <p class="alert" role="alert">
        {trouble?.code === 'builder_setup'
          ? t.obstacle(trouble.error)
          : trouble
            ? explainShelf(trouble)
            : t.nobodyHere}
      </p>
    {/if}
    <button
      class="pill go"
      disabled={isDeserted || boards > MOST_BOARDS}
      aria-busy={task.busy}
      onclick={() => open(false)}
    >
      <Picture name="game-die" />{words.open}
    </button>
  </footer>
</main>
{#if isAsking}
  <Replace onreplace={() => open(true)} onkeep={showTables} onclose={() => (task.trouble = undefined)} />
{/if}

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px 16px;
    align-items: start;
    width: min(100%, 1400px);
    margin: 0 auto;
    padding: 0 12px;
  }
  section .title {
    font-size: 1.4rem;
    font-weight: 700;
  }
  .lesson b {
    flex: 1 1 10rem;
  }
  .across {
    grid-column: 1 / -1;
    justify-content: center;
  }
  footer {
    position: sticky;
    bottom: 0;
    padding-bottom: 14px;
    pointer-events: none;
  }
  footer > * {
    pointer-events: auto;
  }
  .alert {
    flex-basis: 100%;
  }
  @media (min-width: 1280px) {
    main {
      grid-template-columns: minmax(0, 2fr) minmax(0, 1fr);
    }
  }
</style>
