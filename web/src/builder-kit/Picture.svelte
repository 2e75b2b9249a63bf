<!-- A small decorative picture, by its name in Fluent Emoji. -->
<script lang="ts">
  import { iconUrl } from '../ui/art';

  const { name, size = 32 }: { name: string; size?: number | string } = $props();
  const side = $derived(typeof size === 'number' ? `${size}px` : size);
</script>

<img src={iconUrl(`emoji:${name}`)} alt="" draggable="false" style:width={side} style:height={side} />

<style>
  img {
    display: block;
    flex: none;
    pointer-events: none;
  }
</style>
