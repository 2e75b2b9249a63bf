<script lang="ts">
  import { backUrl } from '../ui/art';

  const { kind }: { kind: 'character' | 'ending' } = $props();
</script>

<img src={backUrl('tale', kind)} alt="" width="252" height="352" draggable="false" />

<style>
  img {
    display: block;
    width: 100%;
    height: auto;
  }
</style>
