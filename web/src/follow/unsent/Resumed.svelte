<script lang="ts">
  import Careful from '../../builder-kit/Careful.svelte';
  import { t } from './messages';

  const { editing }: { editing: { isResumed: boolean; giveUp: () => void } } = $props();
</script>

{#if editing.isResumed}
  <div class="leaf row spread">
    <p>{t.lessonKept}</p>
    <Careful label={t.giveUp} warning={t.giveUpSure} onconfirm={() => editing.giveUp()} />
  </div>
{/if}
