<!-- A loudspeaker. It is absent for someone's own words, on a device that has no voice to say them. -->
<script lang="ts">
  import type { Speech } from '../../narrator/narrator.svelte';
  import { t } from '../messages';
  import { narrator } from '../voice.svelte';
  import Picture from '../../builder-kit/Picture.svelte';

  const { text, speech = text }: { text: string; speech?: Speech } = $props();
</script>

{#if narrator.speaks(speech)}
  <button class="pill round" aria-label={t.listen(text)} onclick={() => narrator.say(speech)}>
    <Picture name="speaker-high-volume" />
  </button>
{/if}
