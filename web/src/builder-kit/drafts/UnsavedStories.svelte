<!-- Drafts that their stories would not take. -->
<script lang="ts">
  import { t } from '../../drafts/messages';
  import UnsavedWords from '../../drafts/UnsavedWords.svelte';
  import { draftName, type StoryAddress, storyDrafts } from './stored';

  const { stories }: { stories: StoryAddress[] } = $props();
</script>

{#each stories.map(draftName) as name (name)}
  {const draft = $derived(storyDrafts.get(name))}
  {#if draft?.text.trim()}
    <UnsavedWords
      title={t.notInStory}
      text={draft.text}
      about={draft.about}
      ondiscard={() => storyDrafts.set(name, undefined)}
    />
  {/if}
{/each}
