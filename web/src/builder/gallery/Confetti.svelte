<script lang="ts">
  import { onMount } from 'svelte';
  import { sound } from '../../ui/sound.svelte';
  import { CATEGORIES } from '../categories';
  import { FANFARE } from '../chimes';

  const COLOURS = [...CATEGORIES, 'sun', 'sun'];

  onMount(() => sound.play(FANFARE, 0.12));
</script>

<div aria-hidden="true">
  {#each { length: 56 }, index (index)}
    <i
      style:left="{(index * 37) % 100}%"
      style:background="var(--{COLOURS[index % COLOURS.length]})"
      style:animation-delay="{(index * 53) % 900}ms"
      style:animation-duration="{1800 + ((index * 171) % 1400)}ms"
    ></i>
  {/each}
</div>

<style>
  div {
    position: fixed;
    inset: 0;
    z-index: 9;
    overflow: hidden;
    pointer-events: none;
  }
  i {
    position: absolute;
    top: -20px;
    width: 10px;
    height: 16px;
    border-radius: 3px;
    animation: fall ease-in;
  }
  @keyframes fall {
    to {
      transform: translate(40px, 105vh) rotate3d(1, 2, 1, 900deg);
    }
  }
</style>
