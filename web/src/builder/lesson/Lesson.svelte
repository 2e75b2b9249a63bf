<!-- A lesson's path, or one of the steps that are not games. -->
<script lang="ts">
  import type { BuilderLesson } from '../../protocol';
  import Listen from './Listen.svelte';
  import Order from './Order.svelte';
  import Path from './Path.svelte';
  import Questions from './Questions.svelte';
  import Words from './Words.svelte';
  import './lesson.css';

  const { lesson }: { lesson: BuilderLesson } = $props();

  const { view, model } = $derived(lesson);
</script>

{#if model && view.place === 'words'}
  <Words {view} {model} />
{:else if model && view.place === 'listen'}
  <Listen {view} {model} />
{:else if model && view.place === 'order'}
  <Order {view} {model} />
{:else if model?.question}
  <Questions {view} {model} question={model.question} />
{:else}
  <Path {lesson} />
{/if}
