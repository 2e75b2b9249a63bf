<!-- A model story of the adult's own: its parts, its words and its questions, each with a picture. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Careful from '../../builder-kit/Careful.svelte';
  import Choices from '../../builder-kit/Choices.svelte';
  import Mark from '../../builder-kit/Mark.svelte';
  import PartPictogram from '../../builder-kit/parts/PartPictogram.svelte';
  import { parts } from '../../builder-kit/parts/parts';
  import type { Lang, ModelStory } from '../../protocol';
  import { FOLLOW, go } from '../../route.svelte';
  import Outcome from '../../shelf/Outcome.svelte';
  import { Task } from '../../shelf/task.svelte';
  import { follow } from '../api';
  import { t as words } from '../messages';
  import { NEW } from '../paths';
  import { models } from '../unsent/drafts';
  import { Editing } from '../unsent/editing.svelte';
  import Resumed from '../unsent/Resumed.svelte';
  import { blankQuestion, blankWord, fromForm, MOST, toForm } from './form';
  import { t } from './messages';
  import PictureButton from './PictureButton.svelte';
  import PicturedRow from './PicturedRow.svelte';
  import Question from './Question.svelte';

  const { id, stored }: { id: string; stored: ModelStory } = $props();

  const task = new Task();
  const editing = untrack(() => new Editing<'model', ModelStory>(models, 'model', id, toForm(stored)));
  const story = $derived(editing.value);

  function send(method: 'POST' | 'PUT' | 'DELETE'): void {
    void task.run(
      () =>
        follow(
          method,
          method === 'POST' ? 'models' : `models/${id}`,
          method === 'DELETE' ? undefined : fromForm(story),
        ),
      () => (editing.dropDraft(), go(FOLLOW)),
    );
  }
</script>

<h1>{stored.title || t.write}</h1>
<Resumed {editing} />
{#key editing.resets}
  <div class="columns" oninputcapture={editing.touch} onclickcapture={editing.touch}>
    <section class="leaf stack">
      <label class="labelled">
        {t.title}<input type="text" bind:value={story.title} autocomplete="off" />
      </label>
      <h2>{t.story}</h2>
      <p class="hint">{t.storyHow}</p>
      {#each story.parts as told (told.part)}
        {const name = $derived(parts[told.part].name)}
        <div class="told">
          <label class="labelled">
            <span class="row"><PartPictogram part={told.part} size={28} />{name}</span>
            <textarea rows="2" lang={story.lang} placeholder={t.hints[told.part]} bind:value={told.text}
            ></textarea>
          </label>
          <PictureButton
            of={name}
            about={told.text}
            picture={told.picture}
            large
            onchange={(picture) => (told.picture = picture)}
          />
        </div>
      {/each}
    </section>
    <div class="stack">
      <section class="leaf stack">
        <Choices
          legend={t.lang}
          options={[
            ['fr', t.languages.fr],
            ['en', t.languages.en],
          ]}
          value={story.lang}
          onchange={(lang: Lang) => (story.lang = lang)}
        />
        <p class="hint">{t.voice}</p>
      </section>
      <section class="leaf stack">
        <h2>{t.words}</h2>
        {#each story.words as word, at (word)}
          <PicturedRow
            name={t.word(at + 1)}
            bind:label={word.label}
            bind:picture={word.picture}
            onremove={() => story.words.splice(at, 1)}
          />
        {/each}
        {#if story.words.length < MOST.words}
          <div class="row">
            <button class="pill" onclick={() => story.words.push(blankWord())}>
              <Mark name="add" size={20} />{t.addWord}
            </button>
          </div>
        {/if}
      </section>
      <section class="leaf stack">
        <h2>{t.questions}</h2>
        <p class="hint">{t.questionsHow}</p>
        {#each story.questions as question, at (question)}
          <Question
            name={t.question(at + 1)}
            bind:question={() => question, (changed) => (story.questions[at] = changed)}
            onremove={() => story.questions.splice(at, 1)}
          />
        {/each}
        {#if story.questions.length < MOST.questions}
          <div class="row">
            <button class="pill" onclick={() => story.questions.push(blankQuestion())}>
              <Mark name="add" size={20} />{t.addQuestion}
            </button>
          </div>
        {/if}
      </section>
    </div>
  </div>
{/key}
{#if task.trouble?.code === 'bad_model'}
  <p class="alert" role="alert">{t.faults[task.trouble.fault]}</p>
{:else}
  <Outcome {task} />
{/if}
<div class="row ends">
  <button class="pill go" aria-busy={task.busy} onclick={() => send(id === NEW ? 'POST' : 'PUT')}>
    {words.save}
  </button>
  {#if id !== NEW}<Careful label={t.delete} warning={t.deleteSure} onconfirm={() => send('DELETE')} />{/if}
</div>

<style>
  h1 {
    overflow-wrap: anywhere;
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 420px), 1fr));
    gap: 16px;
    align-items: start;
  }
  .told {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 8px;
    align-items: end;
  }
  .told .row {
    gap: 6px;
  }
  .ends {
    justify-content: end;
  }
</style>
