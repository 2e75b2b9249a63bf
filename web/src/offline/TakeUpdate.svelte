<!-- While this is on the page, a new version may replace the one that runs. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { offline } from './offline.svelte';

  const ASKS_EVERY = 2000;

  function take(): void {
    const isBusy = document.querySelector('dialog[open], [aria-busy=true], input:focus');
    if (offline.waiting && !isBusy) offline.takeUpdate();
  }

  // An installed page may stay open for weeks, and a browser looks for a new version only on loading one.
  function look(): void {
    if (!document.hidden && document.readyState === 'complete') void offline.refresh().then(take);
  }

  onMount(look);
  // It asks until it is answered: a tab that has just been closed still counts as open for a moment.
  $effect(() => {
    if (!offline.waiting) return;
    take();
    const asking = setInterval(take, ASKS_EVERY);
    return () => clearInterval(asking);
  });
</script>

<svelte:document onvisibilitychange={look} />
