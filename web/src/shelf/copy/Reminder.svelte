<!-- For the pages where no game is on. It keeps the copy up to date, and shows only when that takes a person. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { recall, remember } from '../../storage';
  import { changes } from './changes.svelte';
  import { copy } from './copy.svelte';
  import CopyButton from './CopyButton.svelte';
  import { t } from './messages';

  const QUIET_FOR = 20 * 3600 * 1000;

  let checked = $state(false);
  let putOffAt = $state(recall('copy-put-off', 0));

  const { last, holdsErased, fault } = $derived(copy);
  const isPutOff = $derived(!holdsErased && Date.now() - putOffAt < QUIET_FOR);
  const words = $derived.by(() => {
    if (holdsErased) return last?.file ? t.erasedInFile(last.file) : t.erasedInDownloads;
    return last ? t.behind : t.none;
  });

  $effect(() => {
    void changes.count;
    untrack(() => void copy.check().then(() => (checked = true)));
  });
</script>

{#if checked && copy.isDue && !isPutOff}
  <section class="panel" aria-label={t.title}>
    <p role={holdsErased ? 'alert' : 'status'}>{words}</p>
    {#if fault}<p class="trouble" role="alert">{t.faults[fault]}</p>{/if}
    <CopyButton label={last?.file ? t.update : t.make} />
    {#if fault && !copy.work?.isLocked}<CopyButton label={t.elsewhere} elsewhere />{/if}
    {#if !holdsErased}
      <button class="link" onclick={() => remember('copy-put-off', (putOffAt = Date.now()))}>
        {t.later}
      </button>
    {/if}
  </section>
{/if}

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem 1rem;
    align-items: center;
    padding-block: 0.6rem;
  }

  p {
    flex: 1 1 17rem;
  }
</style>
