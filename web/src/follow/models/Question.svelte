<script lang="ts">
  import Choices from '../../builder-kit/Choices.svelte';
  import Mark from '../../builder-kit/Mark.svelte';
  import type { ModelQuestion, QuestionKind } from '../../protocol';
  import { blankWord, MOST } from './form';
  import { t } from './messages';
  import PicturedRow from './PicturedRow.svelte';

  interface Props {
    name: string;
    question: ModelQuestion;
    onremove: () => void;
  }
  let { name, question = $bindable(), onremove }: Props = $props();

  const KINDS: QuestionKind[] = ['fact', 'cause', 'feeling'];
  const group = $props.id();

  function removeChoice(at: number): void {
    question.choices.splice(at, 1);
    if (question.answer > at) question.answer--;
  }
</script>

<div class="stack question" role="group" aria-label={name}>
  <div class="asked">
    <label class="labelled">{name}<input type="text" bind:value={question.text} autocomplete="off" /></label>
    <button class="pill round" aria-label={t.remove(name)} onclick={onremove}>
      <Mark name="no" size={20} />
    </button>
  </div>
  {#each question.choices as choice, at (choice)}
    <PicturedRow
      name={t.choice(at + 1)}
      bind:label={choice.label}
      bind:picture={choice.picture}
      onremove={question.choices.length > 2 && at !== question.answer ? () => removeChoice(at) : undefined}
    >
      <label class="right">
        <input
          type="radio"
          name={group}
          aria-label={t.isRight(t.choice(at + 1))}
          value={at}
          bind:group={question.answer}
        />
      </label>
    </PicturedRow>
  {/each}
  {#if question.choices.length < MOST.choices}
    <div><button class="link" onclick={() => question.choices.push(blankWord())}>{t.addChoice}</button></div>
  {/if}
  <Choices
    legend={t.asksFor}
    options={KINDS.map((kind) => [kind, t.kinds[kind]])}
    value={question.kind}
    onchange={(kind: QuestionKind) => (question.kind = kind)}
  />
</div>

<style>
  .question {
    gap: 8px;
    padding: 10px 10px 14px;
    border-radius: 18px;
    background: var(--sand);
  }
  .asked {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 8px;
    align-items: end;
  }
  .right {
    display: grid;
    flex: none;
    place-content: center;
    width: 44px;
    height: 48px;
  }
  .right input {
    width: 26px;
    height: 26px;
    margin: 0;
    accent-color: var(--place);
  }
</style>
