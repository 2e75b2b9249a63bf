<!-- A draft, one utterance to a field, each with its own sound. New words never touch a field that is being typed in. -->
<script lang="ts">
  import { SAMPLE_RATE } from '../../listening/resampler';
  import { t } from './messages';
  import type { Phrase, Recording } from '../../listening/recordings';

  interface Props {
    recording: Recording;
    /** Of the sound, once it is whole. */
    url: string | undefined;
    onchange: () => void;
  }

  const { recording, url, onchange }: Props = $props();

  let player: HTMLAudioElement | undefined = $state();
  /** Where the passage that is playing ends, in seconds. */
  let until = Infinity;

  function replay({ start, end }: Phrase): void {
    if (!player) return;
    [player.currentTime, until] = [start / SAMPLE_RATE, end / SAMPLE_RATE];
    player.play().catch(() => undefined);
  }
</script>

{#if url}
  <audio
    bind:this={player}
    src={url}
    controls
    aria-label={t.whole}
    ontimeupdate={() => player && player.currentTime >= until && player.pause()}
    onpause={() => (until = Infinity)}
  ></audio>
{/if}
{#each recording.phrases as phrase, index (index)}
  <div class="passage">
    <button
      class="pill round"
      aria-label={t.replay(index + 1)}
      disabled={!url}
      onclick={() => replay(phrase)}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M8 5l12 7-12 7z" /></svg>
    </button>
    <div class="grown">
      <span aria-hidden="true">{phrase.words}&nbsp;</span>
      <textarea
        rows="1"
        aria-label={t.phrase(index + 1)}
        spellcheck="false"
        bind:value={() => phrase.words, (words) => ((phrase.words = words), onchange())}></textarea>
    </div>
  </div>
{/each}

<style>
  audio {
    width: 100%;
  }
  .passage {
    display: flex;
    gap: 8px;
    align-items: start;
  }
  svg {
    width: 26px;
    fill: currentcolor;
  }
  /* The hidden copy of the words gives the field its height. */
  .grown {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
  }
  .grown > * {
    grid-area: 1 / 1;
    padding: 8px 12px;
    border: 2px solid var(--line);
    font-size: 1.1rem;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  span {
    visibility: hidden;
  }
  textarea {
    overflow: hidden;
    resize: none;
  }
</style>
