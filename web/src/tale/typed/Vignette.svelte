<!-- The middle of a card's picture, for where a whole card would be too small to read. -->
<script lang="ts">
  import type { Card } from '../../protocol';
  import { faceUrl } from '../../ui/art';

  const { card }: { card: Card } = $props();
</script>

<span><img src={faceUrl('tale', card)} alt="" width="252" height="352" draggable="false" /></span>

<style>
  span {
    position: relative;
    display: block;
    flex: none;
    width: var(--vignette);
    height: var(--vignette);
    overflow: hidden;
    border-radius: 18%;
    background: #2b1a3f;
  }

  img {
    position: absolute;
    top: -38%;
    left: -20%;
    width: 140%;
    height: auto;
  }
</style>
