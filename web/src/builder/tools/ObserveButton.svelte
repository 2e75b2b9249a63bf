<!-- At a table whose stories are filed. Where children may see it, it is only among the adult's tools. -->
<script lang="ts">
  import { t } from '../messages';
  import Picture from '../../builder-kit/Picture.svelte';
  import { usePlay } from '../play.svelte';
  import { useFollowUp } from '../follow-up';

  const { inTools = false }: { inTools?: boolean } = $props();

  const play = usePlay();
  const { isShared } = useFollowUp();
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
