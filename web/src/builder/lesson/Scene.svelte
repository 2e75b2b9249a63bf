<!-- A model's picture, as wide as its box. With none, its part's pictogram or its words stand in. -->
<script lang="ts">
  import PartPictogram from '../../builder-kit/parts/PartPictogram.svelte';
  import Picture from '../../builder-kit/Picture.svelte';
  import type { BuilderPart } from '../../protocol';
  import { unframedUrl } from '../../ui/art';

  const { picture, part }: { picture: string | null; part?: BuilderPart } = $props();
</script>

<span>
  {#if picture !== null}
    <img src={unframedUrl({ kind: 'place', picture })} alt="" draggable="false" />
  {:else if part}
    <PartPictogram {part} size="66cqw" />
  {:else}
    <Picture name="speech-balloon" size="60cqw" />
  {/if}
</span>

<style>
  span {
    display: grid;
    position: relative;
    place-content: center;
    width: 100%;
    aspect-ratio: 1;
    overflow: hidden;
    border-radius: 9%;
    background: var(--sand);
    container-type: size;
  }
  img {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    object-fit: cover;
    pointer-events: none;
  }
</style>
