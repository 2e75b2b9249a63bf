<!-- Plays some of a story's voices, or stops them. -->
<script lang="ts">
  import { playback } from '../../listening/playback.svelte';
  import { voicesOf } from '../../listening/voices.svelte';
  import type { ListedMedium, StoryId } from '../../protocol';
  import { usePlay } from '../play.svelte';
  import { narrator } from '../voice.svelte';
  import { t } from './messages';

  const { story, voices, label }: { story: StoryId; voices: ListedMedium[]; label: string } = $props();
  const name = $props.id();

  const all = voicesOf(usePlay().session);
  const playing = $derived(playback.playing === name);

  $effect(() => () => playback.playing === name && playback.stop());

  function tap(): void {
    if (playing) return playback.stop();
    const from = story;
    narrator.hush();
    void playback.play(
      name,
      voices.map(
        ({ id }) =>
          () =>
            all.read(from, id),
      ),
    );
  }
</script>

<button class={['pill round', { playing }]} aria-label={playing ? t.hush : label} onclick={tap}>
  <svg viewBox="0 0 24 24" aria-hidden="true">
    <path d={playing ? 'M7 5h2v14H7zM15 5h2v14h-2z' : 'M8 5l12 7-12 7z'} />
  </svg>
</button>

<style>
  button {
    width: var(--side, 56px);
    height: var(--side, 56px);
    border-radius: 50%;
    color: var(--character);
  }
  .playing {
    box-shadow: var(--halo);
  }
  svg {
    width: 50%;
    fill: currentcolor;
    stroke: currentcolor;
    stroke-width: 2.5;
    stroke-linejoin: round;
  }
</style>
