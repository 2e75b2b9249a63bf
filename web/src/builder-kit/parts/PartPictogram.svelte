<!-- The pictogram of one part of a story, on a disc. Its name must stand beside it. -->
<script lang="ts">
  import Picture from '../Picture.svelte';
  import { LOOKS, type Part } from './parts';

  const { part, size = 40 }: { part: Part; size?: number | string } = $props();
  const side = $derived(typeof size === 'number' ? `${size}px` : size);
</script>

<span style:--side={side} style:border-color={LOOKS[part].colour}>
  <Picture name={LOOKS[part].icon} size="calc(var(--side) * 0.64)" />
</span>

<style>
  span {
    display: grid;
    flex: none;
    place-content: center;
    width: var(--side);
    height: var(--side);
    border: max(2px, var(--side) * 0.05) solid;
    border-radius: 50%;
    background: #fff;
  }
</style>
