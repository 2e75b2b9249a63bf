<script lang="ts">
  import { untrack } from 'svelte';
  import Choices from '../../builder-kit/Choices.svelte';
  import { MARKED_PARTS, parts } from '../../builder-kit/parts/parts';
  import Sheet from '../../builder-kit/Sheet.svelte';
  import type { Answer } from '../../net/api';
  import type { ChildGoal, GoalAim, StoryKind, StoryPart } from '../../protocol';
  import Outcome from '../../shelf/Outcome.svelte';
  import { Task } from '../../shelf/task.svelte';
  import { kinds, OWN_KINDS } from '../kinds';
  import { t } from './messages';

  interface Props {
    /** The one to start from. */
    kind: StoryKind;
    save: (goal: ChildGoal) => Promise<Answer<unknown>>;
    onclose: () => void;
  }
  const props: Props = $props();

  const task = new Task();
  const counts = $state({ parts: 5, links: 2, length: 6, words: 40 });
  let kind = $state(untrack(() => props.kind));
  let type: GoalAim['type'] = $state('part');
  let part: StoryPart = $state('problem');
  let word = $state('');

  function aim(): GoalAim {
    if (type === 'part') return { type, part };
    return type === 'word' ? { type, word } : { type, count: counts[type] };
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void task.run(() => props.save({ kind, aim: aim() }), props.onclose);
  }
</script>

<Sheet title={t.add} onclose={props.onclose}>
  <form class="stack" onsubmit={submit}>
    <label class="labelled">
      {t.aim}
      <select bind:value={type}>
        {#each Object.entries(t.aims) as [value, name] (value)}<option {value}>{name}</option>{/each}
      </select>
    </label>
    {#if type === 'part'}
      <Choices
        legend={t.part}
        options={MARKED_PARTS.map((one) => [one, parts[one].name])}
        value={part}
        onchange={(one: StoryPart) => (part = one)}
      />
    {:else if type === 'word'}
      <label class="labelled">
        {t.word}
        <input type="text" bind:value={word} required autocapitalize="none" autocomplete="off" />
      </label>
    {:else}
      <label class="labelled">
        {t.atLeast(t.counts[type])}
        <input
          class="field"
          type="number"
          min="1"
          max={type === 'parts' ? MARKED_PARTS.length : 1000}
          required
          bind:value={counts[type]}
        />
      </label>
    {/if}
    <Choices
      legend={t.inWhich}
      options={OWN_KINDS.map((own) => [own, kinds.many[own]])}
      value={kind}
      onchange={(own: StoryKind) => (kind = own)}
    />
    <p class="hint">{type === 'part' || type === 'parts' ? t.byMarks : t.byText}</p>
    <Outcome {task} />
    <div class="row"><button class="pill go" aria-busy={task.busy}>{t.confirm}</button></div>
  </form>
</Sheet>
