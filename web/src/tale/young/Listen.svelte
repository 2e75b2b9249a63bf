<!-- A loudspeaker that says it again, even with the sound off. -->
<script lang="ts">
  import type { Speech } from '../../narrator/narrator.svelte';
  import Glyph from '../../ui/Glyph.svelte';
  import { t } from './messages';
  import { narrator } from './speech';

  const { speech }: { speech: Speech } = $props();
</script>

<button class="button" aria-label={t.listenAgain} onclick={() => narrator.say(speech)}>
  <Glyph name="sound" />
</button>

<style>
  button {
    flex: none;
    width: 44px;
    min-width: 0;
    min-height: 44px;
    padding: 0;
    border-radius: 50%;
    font-size: 1.3rem;
  }
</style>
