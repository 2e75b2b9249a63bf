<!-- Records, stops, or tries again. Its rings swell with the voice. -->
<script lang="ts">
  import Mark from '../../builder-kit/Mark.svelte';
  import type { Recorder } from '../../listening/recorder.svelte';
  import Glyph from '../../ui/Glyph.svelte';
  import { t } from './messages';

  const { recorder, again, onclick }: { recorder: Recorder; again: boolean; onclick: () => void } = $props();

  const { live, opening, level } = $derived(recorder);
</script>

<span class={['big', { live, again: again && !live }]} style:--level={level.toFixed(2)}>
  <button aria-label={live ? t.stop : again ? t.again : t.record} aria-busy={opening} {onclick}>
    {#if live}<span class="square"></span>{:else}<Glyph name="microphone" />{/if}
    {#if again && !live}<span class="badge"><Mark name="undo" size="62%" /></span>{/if}
  </button>
</span>

<style>
  .big {
    display: grid;
    position: relative;
    width: var(--big);
    height: var(--big);
  }
  .live::before,
  .live::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: 50%;
    opacity: 0.25;
    background: var(--problem);
    scale: calc(1.08 + var(--level) * 0.3);
    transition: scale 0.1s linear;
    pointer-events: none;
  }
  .live::after {
    opacity: 0.16;
    scale: calc(1.08 + var(--level) * 0.65);
  }
  button {
    display: grid;
    position: relative;
    z-index: 1;
    place-items: center;
    border: calc(var(--big) * 0.045) solid #fff;
    border-radius: 50%;
    color: #fff;
    font-size: calc(var(--big) * 0.4);
    background: var(--problem);
    box-shadow:
      0 5px 0 #861b2c,
      var(--lift);
  }
  button:active,
  .live button {
    box-shadow: none;
  }
  button[aria-busy='true'] {
    opacity: 0.6;
  }
  .again button {
    border-color: currentcolor;
    color: var(--problem);
    background: #fff;
  }
  .square {
    width: 36%;
    aspect-ratio: 1;
    border-radius: 18%;
    background: currentcolor;
  }
  .badge {
    display: grid;
    position: absolute;
    top: -9%;
    right: -9%;
    place-items: center;
    width: 42%;
    aspect-ratio: 1;
    border-radius: 50%;
    color: #fff;
    background: var(--problem);
  }
</style>
