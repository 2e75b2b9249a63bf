<!-- At a table whose stories are filed. Where children may see it, it is only among the adult's tools. -->
<script lang="ts">
  import { t } from '../../builder/messages';
  import Picture from '../../builder-kit/Picture.svelte';
  import { usePlay } from '../../builder/play.svelte';
  import { isShared } from '../api';

  const { inTools = false }: { inTools?: boolean } = $props();

  const play = usePlay();
</script>

{#if play.inside?.followed && (inTools || !isShared())}
  <button
    class={['pill', { round: !inTools }]}
    aria-label={t.observe}
    onclick={() => ([play.toolsOpen, play.observing] = [false, true])}
  >
    <Picture name="memo" />{#if inTools}{t.observe}{/if}
  </button>
{/if}
