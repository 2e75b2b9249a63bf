<!-- Where the shelf's copy is, and what the browser has promised. -->
<script lang="ts">
  import { dayAndTime } from '../../i18n/dates';
  import { copy } from './copy.svelte';
  import CopyButton from './CopyButton.svelte';
  import { canChooseFile } from './file';
  import { t } from './messages';
  import { askToPersist } from './persistence';

  const { last, work, fault } = $derived(copy);
</script>

{#if work && !work.isEmpty}
  <p class="soft">
    {#await askToPersist() then persistent}{persistent ? t.persistent : t.evictable}{/await}
    {#if last}{last.file ? t.keptIn(last.file, dayAndTime(last.at)) : t.downloaded(dayAndTime(last.at))}{/if}
  </p>
  {#if fault}<p class="trouble">{t.faults[fault]}</p>{/if}
  {#if canChooseFile()}
    <div class="wrapping"><CopyButton label={last?.file ? t.elsewhere : t.keep} elsewhere /></div>
  {/if}
{/if}
