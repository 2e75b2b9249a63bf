<!-- The adult's switch, on the story's own screen. It holds for every device at the table. -->
<script lang="ts">
  import Glyph from '../../ui/Glyph.svelte';
  import { usePlay } from '../play.svelte';
  import { t } from './messages';

  const play = usePlay();
  const { recording } = $derived(play.settings);
</script>

{#if play.adult && play.session.welcome?.voices}
  <button
    class="pill round"
    aria-label={t.allow}
    title={t.allow}
    aria-pressed={recording}
    onclick={() => play.set({ recording: !recording })}
  >
    <Glyph name="microphone" />
  </button>
{/if}

<style>
  button {
    color: var(--problem);
    font-size: 1.25rem;
  }
</style>
