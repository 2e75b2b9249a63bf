<!-- Answers to whoever is there. They are said, and are no part of the story. -->
<script lang="ts">
  import Picture from '../../builder-kit/Picture.svelte';
  import { narrator } from '../voice.svelte';
  import { spoken } from './spoken';

  const ANSWERS = [
    ['yes', 'thumbs-up'],
    ['no', 'thumbs-down'],
  ] as const;
  /** It stays large for a moment, for an adult who did not hear it. */
  const SHOWN = 2000;
  let said: { answer: string } | undefined = $state.raw();

  $effect(() => {
    if (!said) return;
    const timer = setTimeout(() => (said = undefined), SHOWN);
    return () => clearTimeout(timer);
  });
</script>

{#each ANSWERS as [answer, picture] (answer)}
  <button
    class={['pill', answer, { said: said?.answer === answer }]}
    onclick={() => ((said = { answer }), void narrator.say(spoken[answer]))}
  >
    <Picture name={picture} size="1.7em" />{spoken[answer]}
  </button>
{/each}

<style>
  .yes {
    --edge: var(--place);

    background: #e3f5e0;
  }
  .no {
    --edge: var(--problem);

    background: #ffe6e6;
  }
  .said {
    color: #fff;
    background: var(--edge);
    scale: 1.1;
  }
</style>
