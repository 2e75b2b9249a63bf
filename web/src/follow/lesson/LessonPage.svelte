<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import RulesChoice from '../../builder-kit/RulesChoice.svelte';
  import { t as game } from '../../builder-kit/messages';
  import Careful from '../../builder-kit/Careful.svelte';
  import Switch from '../../builder-kit/Switch.svelte';
  import PromptChoice from '../../builder-kit/PromptChoice.svelte';
  import type { Answer } from '../../net/api';
  import type { FollowView, Lesson } from '../../protocol';
  import { FOLLOW, go } from '../../route.svelte';
  import Outcome from '../../shelf/Outcome.svelte';
  import { isOurs, owner } from '../../shelf/owner';
  import { Task } from '../../shelf/task.svelte';
  import { follow } from '../api';
  import { t } from '../messages';
  import { NEW_LESSON } from '../paths';
  import { lessons as drafts } from '../unsent/drafts';
  import { t as unsent } from '../unsent/messages';
  import LessonCards from './LessonCards.svelte';
  import Targets from './Targets.svelte';

  type Method = 'POST' | 'PUT' | 'DELETE';

  const { id, view }: { id: string; view: FollowView } = $props();

  const BLANK: Lesson = {
    title: '',
    rules: { mode: 'draft', variants: [], rounds: 2 },
    prompts: 'questions',
    built_in: true,
    decks: [],
    cards: [],
    targets: [],
    fresh_cards: true,
  };
  const task = new Task();
  const saved = untrack(() => view.lessons.find((lesson) => lesson.id === id)?.value);
  const name = untrack(() => (id === NEW_LESSON ? `${id}.${owner()}` : id));
  let lesson: Lesson = $state(kept() ?? stored());
  let isResumed = $state(kept() !== undefined);
  /** Fitting a lesson to the shelf's decks changes it too, and is nobody's edit. */
  let isTouched = false;
  /** How many times the whole form was filled in afresh. */
  let resets = $state(0);
  const combinations = $derived(view.combinations.find(([mode]) => mode === lesson.rules.mode)?.[1] ?? []);

  function kept(): Lesson | undefined {
    const draft = drafts.get(name);
    return draft && isOurs(draft) ? draft.lesson : undefined;
  }

  function stored(): Lesson {
    return structuredClone(saved ?? BLANK);
  }

  function reset(): void {
    [lesson, isResumed] = [kept() ?? stored(), kept() !== undefined];
    [isTouched, resets] = [false, resets + 1];
  }

  const touch = (): void => void (isTouched = true);

  $effect(() => {
    const edited = $state.snapshot(lesson);
    const isChanged = JSON.stringify(edited) !== JSON.stringify(stored());
    if (isTouched)
      untrack(() => drafts.set(name, isChanged ? { id, lesson: edited, owner: owner() } : undefined));
  });
  onMount(() => drafts.onChangeElsewhere((changed) => changed === name && drafts.get(name) && reset()));

  async function write(method: Method): Promise<Answer<string | null>> {
    const { groups, lessons } = view;
    const title = lesson.title.trim() || t.numberedLesson(lessons.length + 1);
    const answer = await follow<string | null>(
      method,
      method === 'POST' ? 'lessons' : `lessons/${id}`,
      method === 'DELETE' ? undefined : { ...lesson, title },
    );
    if (!answer.trouble) drafts.set(name, undefined);
    // Until the first lesson there was nothing to choose, and the next game is meant to be of this one.
    if (answer.value && lessons.length === 0) {
      for (const group of groups)
        await follow('PUT', `groups/${group.id}`, { ...group.value, lesson: answer.value });
    }
    return answer;
  }

  function send(method: Method): void {
    void task.run(
      () => write(method),
      () => go(FOLLOW),
    );
  }
</script>

<h1>{saved?.title ?? t.newLesson}</h1>
{#if isResumed}
  <div class="leaf row spread">
    <p>{unsent.lessonKept}</p>
    <Careful
      label={unsent.giveUp}
      warning={unsent.giveUpSure}
      onconfirm={() => (drafts.set(name, undefined), reset())}
    />
  </div>
{/if}
{#key resets}
  <div class="columns" oninputcapture={touch} onclickcapture={touch}>
    <div class="stack">
      <section class="leaf stack">
        <label class="labelled">
          {t.lessonName}
          <input
            type="text"
            bind:value={lesson.title}
            placeholder={t.numberedLesson(view.lessons.length + 1)}
            autocomplete="off"
          />
        </label>
        <Targets bind:targets={lesson.targets} />
      </section>
      <section class="leaf stack">
        <h2>{t.cards}</h2>
        <LessonCards bind:lesson />
        <Switch
          label={t.freshCards}
          hint={t.freshCardsHow}
          checked={lesson.fresh_cards}
          onchange={(on) => (lesson.fresh_cards = on)}
        />
      </section>
    </div>
    <section class="leaf stack" aria-labelledby="which-game">
      <h2 id="which-game">{game.whichGame}</h2>
      <RulesChoice rules={lesson.rules} {combinations} onchange={(rules) => (lesson.rules = rules)} />
      <PromptChoice value={lesson.prompts} onchange={(prompts) => (lesson.prompts = prompts)} />
    </section>
  </div>
{/key}
<Outcome {task} />
<div class="row ends">
  <button class="pill go" aria-busy={task.busy} onclick={() => send(saved ? 'PUT' : 'POST')}>{t.save}</button>
  {#if saved}
    <button class="pill" onclick={() => send('POST')}>{t.saveAsNew}</button>
    <Careful label={t.deleteLesson} warning={t.deleteLessonSure} onconfirm={() => send('DELETE')} />
  {/if}
</div>

<style>
  .ends {
    justify-content: end;
  }
  @media (min-width: 900px) {
    .ends {
      position: sticky;
      bottom: 14px;
      justify-self: end;
    }
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 420px), 1fr));
    gap: 16px;
    align-items: start;
  }
</style>
