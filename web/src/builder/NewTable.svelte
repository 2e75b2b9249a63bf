<!-- Opens a table and goes to it, leaving no step for the Back button to open another. -->
<script lang="ts">
  import { common } from '../i18n/messages';
  import { explain } from '../i18n/problems';
  import { HOME, tablePath } from '../route.svelte';
  import { openOneTable } from './classroom/tables';
  import Book from './parts/Book.svelte';

  const opening = openOneTable().then(({ value, trouble }) => {
    if (value) location.replace(tablePath(value.code));
    return trouble;
  });
</script>

<Book>
  <main class="stack">
    {#await opening}
      <h1>{common.loading}</h1>
    {:then trouble}
      {#if trouble}
        <h1 role="alert">{explain(trouble)}</h1>
        <a class="pill" href={HOME}>{common.home}</a>
      {/if}
    {/await}
  </main>
</Book>

<style>
  main {
    margin: auto;
    padding: 16px;
    justify-items: center;
    text-align: center;
  }
</style>
