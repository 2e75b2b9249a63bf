<script lang="ts">
  import { untrack } from 'svelte';
  import RulesChoice from '../../builder-kit/RulesChoice.svelte';
  import { t as game } from '../../builder-kit/messages';
  import Careful from '../../builder-kit/Careful.svelte';
  import PartsChoice from '../../builder-kit/PartsChoice.svelte';
  import Switch from '../../builder-kit/Switch.svelte';
  import PromptChoice from '../../builder-kit/PromptChoice.svelte';
  import type { Answer } from '../../net/api';
  import type { FollowView, Lesson, WithId } from '../../protocol';
  import { FOLLOW, go } from '../../route.svelte';
  import Outcome from '../../shelf/Outcome.svelte';
  import { Task } from '../../shelf/task.svelte';
  import { follow } from '../api';
  import { t } from '../messages';
  import { ready } from '../plans/ready.svelte';
  import { lessons as drafts } from '../unsent/drafts';
  import { Editing } from '../unsent/editing.svelte';
  import Resumed from '../unsent/Resumed.svelte';
  import LessonCards from './LessonCards.svelte';
  import Targets from './Targets.svelte';
  import Teaching from './Teaching.svelte';

  type Method = 'POST' | 'PUT' | 'DELETE';

  const { id, view }: { id: string; view: FollowView } = $props();

  const BLANK: Lesson = {
    title: '',
    rules: { mode: 'deal', variants: ['no_trading'], rounds: 1 },
    prompts: 'questions',
    built_in: true,
    themes: [],
    decks: [],
    cards: [],
    targets: [],
    fresh_cards: true,
    teaching: { steps: [], fading: 'pictures', model: null },
    aim: '',
    home: '',
  };
  const task = new Task();
  const find = (lessons: WithId<Lesson>[]): Lesson | undefined => lessons.find((one) => one.id === id)?.value;
  const saved = untrack(() => find(view.lessons));
  // A ready-made lesson is saved as a copy.
  const editing = untrack(
    () => new Editing<'lesson', Lesson>(drafts, 'lesson', id, saved ?? find(ready.lessons) ?? BLANK),
  );
  const lesson = $derived(editing.value);
  const combinations = $derived(view.combinations.find(([mode]) => mode === lesson.rules.mode)?.[1] ?? []);

  async function write(method: Method): Promise<Answer<string | null>> {
    const { groups, lessons } = view;
    const title = lesson.title.trim() || t.numberedLesson(lessons.length + 1);
    const answer = await follow<string | null>(
      method,
      method === 'POST' ? 'lessons' : `lessons/${id}`,
      method === 'DELETE' ? undefined : { ...lesson, title },
    );
    if (!answer.trouble) editing.dropDraft();
    // Whoever prepares a first lesson means the next game to be of it.
    if (answer.value && lessons.length === 0) {
      for (const group of groups.filter(({ value }) => !value.lesson))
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
<Resumed {editing} />
{#key editing.resets}
  <div class="columns" oninputcapture={editing.touch} onclickcapture={editing.touch}>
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
        <h2>{t.teaching}</h2>
        <Teaching bind:method={lesson.teaching} />
      </section>
      <section class="leaf stack">
        <h2>{t.onTheSheet}</h2>
        <label class="labelled">{t.aim}<textarea rows="2" bind:value={lesson.aim}></textarea></label>
        <label class="labelled">{t.home}<textarea rows="2" bind:value={lesson.home}></textarea></label>
      </section>
    </div>
    <div class="stack">
      <section class="leaf stack" aria-labelledby="which-game">
        <h2 id="which-game">{game.whichGame}</h2>
        <RulesChoice rules={lesson.rules} {combinations} onchange={(rules) => (lesson.rules = rules)} />
        <PartsChoice value={lesson.rules.parts} onchange={(parts) => (lesson.rules.parts = parts)} />
        <PromptChoice value={lesson.prompts} onchange={(prompts) => (lesson.prompts = prompts)} />
      </section>
      <section class="leaf stack">
        <h2>{t.cards}</h2>
        <LessonCards bind:lesson={editing.value} />
        <Switch
          label={t.freshCards}
          hint={t.freshCardsHow}
          checked={lesson.fresh_cards}
          onchange={(on) => (lesson.fresh_cards = on)}
        />
      </section>
    </div>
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
