<!-- Opens a table and goes to it, leaving no step for the Back button to open another. -->
<script lang="ts">
  import { common } from '../i18n/messages';
  import { explain } from '../i18n/problems';
  import { HOME, tablePath } from '../route.svelte';
  import { openOneTable } from './classroom/tables';

  const opening = openOneTable().then(({ value, trouble }) => {
    if (value) location.replace(tablePath(value.code));
    return trouble;
  });
</script>

<main class="stack">
  {#await opening}
    <h1 class="soft">{common.loading}</h1>
  {:then trouble}
    {#if trouble}
      <h1 role="alert">{explain(trouble)}</h1>
      <a class="button primary" href={HOME}>{common.home}</a>
    {/if}
  {/await}
</main>

<style>
  main {
    align-items: center;
    justify-content: center;
    min-height: 100dvh;
    padding: 1rem;
    text-align: center;
  }
</style>
