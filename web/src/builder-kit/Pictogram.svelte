<script lang="ts">
  import type { Kind } from '../protocol';
  import { pictogramUrl } from '../ui/art';

  const { kind, size, disc = false }: { kind: Kind; size: number | string; disc?: boolean } = $props();
  const side = $derived(typeof size === 'number' ? `${size}px` : size);
</script>

<img
  class={{ disc }}
  src={pictogramUrl('builder', kind)}
  alt=""
  draggable="false"
  style:width={side}
  style:height={side}
/>

<style>
  img {
    display: block;
    flex: none;
  }
  .disc {
    padding: 2px;
    border-radius: 50%;
    background: #fff;
  }
</style>
