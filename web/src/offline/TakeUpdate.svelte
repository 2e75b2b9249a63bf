<!-- While this is on the page, a new version may replace the one that runs. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { offline } from './offline.svelte';

  function take(): void {
    const isBusy = document.querySelector('dialog[open], [aria-busy=true], input:focus');
    if (offline.waiting && !isBusy) offline.takeUpdate();
  }

  // An installed page may stay open for weeks, and a browser looks for a new version only on loading one.
  function look(): void {
    if (!document.hidden && document.readyState === 'complete') void offline.refresh().then(take);
  }

  onMount(look);
  $effect(take);
</script>

<svelte:document onvisibilitychange={look} />
