<!-- The way to a bin, for as long as it holds something. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { t } from './bin-messages';
  import BinList from './BinList.svelte';
  import { useFrame } from './frame';

  const { count, ...list }: { count: number } & ComponentProps<typeof BinList> = $props();
  const Frame = useFrame();

  let open = $state(false);
</script>

{#if count > 0}<button class="link" onclick={() => (open = true)}>{t.bin}</button>{/if}
{#if open}<Frame title={t.bin} onclose={() => (open = false)}><BinList {...list} /></Frame>{/if}
