<!-- The ways to read a list, each shown by what it would give. -->
<script lang="ts">
  import { monthAndYear } from '../dates';
  import { t } from './messages';
  import type { Answers, Entry, Question } from './read';

  const { question, onanswer }: { question: Question; onanswer: (answer: Answers) => void } = $props();

  const SHOWN = 4;
  const name = $props.id();

  function sample(children: Entry[]): string {
    const texts =
      question.about === 'dates'
        ? children.flatMap(({ given, born }) => (born ? [`${given} (${monthAndYear(born)})`] : []))
        : children.map(({ given }) => given);
    return texts.slice(0, SHOWN).join(' · ') + (texts.length > SHOWN ? '…' : '');
  }
</script>

<fieldset>
  <legend>{question.about === 'dates' ? t.whichDates : question.isOpen ? t.whichOfTwo : t.whichNames}</legend>
  {#each question.options as { answer, children }, index (index)}
    <label class="pill choice">
      <input type="radio" {name} checked={index === question.chosen} onchange={() => onanswer(answer)} />
      <span>{sample(children)}</span>
      {#if question.about === 'columns'}<small>{t.children(children.length)}</small>{/if}
    </label>
  {/each}
</fieldset>

<style>
  .pill {
    display: flex;
    justify-content: space-between;
    width: 100%;
    margin-top: 8px;
    padding-inline: 16px;
    text-align: start;
    overflow-wrap: anywhere;
  }
  small {
    flex: none;
    color: inherit;
  }
</style>
