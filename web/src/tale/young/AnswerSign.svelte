<!-- The picture on a young teller's answer to the table. -->
<script lang="ts">
  import type { Action } from '../../protocol';
  import Glyph from '../../ui/Glyph.svelte';
  import { reactionUrl } from '../typed/reactions';

  const { offer }: { offer: Action } = $props();
</script>

{#if offer.type === 'applaud'}<img src={reactionUrl('applaud')} alt="" />{:else}<Glyph name="undo" />{/if}

<style>
  img {
    width: 2.6rem;
    height: 2.6rem;
  }
</style>
