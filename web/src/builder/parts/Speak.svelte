<!-- A loudspeaker, absent on a device that has no voice of its own for this language. -->
<script lang="ts">
  import { locale } from '../../i18n/locale.svelte';
  import { t } from '../messages';
  import { voice } from '../voice.svelte';
  import Picture from '../../builder-kit/Picture.svelte';

  const { text }: { text: string } = $props();
</script>

{#if voice.speaks(locale.lang)}
  <button class="pill round" aria-label={t.listen(text)} onclick={() => voice.say(text, locale.lang)}>
    <Picture name="speaker-high-volume" />
  </button>
{/if}
