<script lang="ts">
  import { untrack } from 'svelte';
  import { locale } from '../../i18n/locale.svelte';
  import type { ModelStory } from '../../protocol';
  import Outcome from '../../shelf/Outcome.svelte';
  import { Fetched } from '../fetched.svelte';
  import { NEW } from '../paths';
  import { blankStory } from './form';
  import ModelEditor from './ModelEditor.svelte';

  const { id }: { id: string } = $props();

  const saved = untrack(() =>
    id === NEW ? undefined : new Fetched<ModelStory>(() => `models/${encodeURIComponent(id)}`),
  );
</script>

{#if !saved}
  <ModelEditor {id} stored={blankStory(locale.lang)} />
{:else if saved.value}
  <ModelEditor {id} stored={saved.value} />
{:else}
  <Outcome task={saved} />
{/if}
