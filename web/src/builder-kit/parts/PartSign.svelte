<!-- One part of a story, as wide as its box: its pictogram, its name and, if asked, its gesture. -->
<script lang="ts">
  import Gesture from './Gesture.svelte';
  import PartPictogram from './PartPictogram.svelte';
  import { LOOKS, type Part, parts } from './parts';

  const { part, gesture = true }: { part: Part; gesture?: boolean } = $props();
</script>

<span class="sign" style:--part={LOOKS[part].colour}>
  <b>{parts[part].name}</b>
  <span class="pictures">
    <PartPictogram {part} size={gesture ? '38cqw' : '68cqw'} />
    {#if gesture}<span aria-hidden="true"><Gesture {part} size="52cqw" /></span>{/if}
  </span>
  {#if gesture}<span class="how">{parts[part].gesture}</span>{/if}
</span>

<style>
  .sign {
    display: grid;
    align-content: start;
    width: 100%;
    overflow: hidden;
    border: 3px solid var(--part);
    border-radius: 16px;
    text-align: center;
    background: #fff;
    container-type: inline-size;
  }
  b {
    padding: 1cqw 2cqw 3cqw;
    color: #fff;
    font-size: max(0.75rem, 11cqw);
    line-height: 1.15;
    background: var(--part);
  }
  .pictures {
    display: flex;
    gap: 2cqw;
    align-items: center;
    justify-content: center;
    padding: 5cqw 0;
  }
  .how {
    padding: 0 4cqw 5cqw;
    font-size: max(0.8rem, 7.5cqw);
    line-height: 1.15;
  }
</style>
