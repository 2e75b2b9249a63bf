<!-- Between games, or on a device that is no longer let in: the words that found no story. -->
<script lang="ts">
  import UnsavedStories from '../../builder-kit/drafts/UnsavedStories.svelte';
  import { usePlay } from '../play.svelte';

  const play = usePlay();
  const stories = $derived(play.inLobby || play.game?.phase.type === 'gallery' ? play.drafts.stranded : []);
</script>

{#if stories.length > 0}<div class="stack"><UnsavedStories {stories} /></div>{/if}

<style>
  div {
    padding: 10px 10px 0;
  }
</style>
