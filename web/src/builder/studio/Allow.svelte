<!-- The adult's way to allow recording, on the story's own screen. Their tools have the way back:
     here, a child would take it for the big button. -->
<script lang="ts">
  import Glyph from '../../ui/Glyph.svelte';
  import { usePlay } from '../play.svelte';
  import { t } from './messages';

  const play = usePlay();
</script>

{#if play.adult && play.session.welcome?.voices && !play.settings.recording}
  <button
    class="pill round"
    aria-label={t.allow}
    title={t.allow}
    onclick={() => play.set({ recording: true })}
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
