<!-- Steps through a long list, a page at a time. Page 0 holds the latest. -->
<script lang="ts">
  import { t } from './messages';

  let { page = $bindable(), pages }: { page: number; pages: number } = $props();
</script>

{#if pages > 1 || page > 0}
  <div class="row spread" data-repeats>
    <button class="pill" disabled={page >= pages - 1} onclick={() => page++}>{t.earlier}</button>
    <button class="pill" disabled={page === 0} onclick={() => page--}>{t.later}</button>
  </div>
{/if}

<style>
  .pill {
    padding-inline: 12px;
    font-size: 0.95rem;
  }
</style>
