<!-- While this is on the page, a new version may replace the one that runs. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { offline } from './offline.svelte';

  const ASKS_EVERY = 2000;

  function take(): void {
    const isBusy = document.querySelector('dialog[open], [aria-busy=true], input:focus');
    if (!isBusy) offline.takeUpdate();
  }

  // An installed page may stay open for weeks, and a browser looks for a new version only on loading one.
  function look(): void {
    if (!document.hidden && document.readyState === 'complete') void offline.refresh();
  }

  onMount(look);
  // It asks once the page has settled, since Chromium puts off a takeover that meets a request to the old
  // worker. It asks again, since a tab that has just been closed still counts as open for a moment.
  $effect(() => {
    if (offline.isReplaced) take();
    else if (!offline.waiting) return;
    const asking = setInterval(take, ASKS_EVERY);
    return () => clearInterval(asking);
  });
</script>

<svelte:document onvisibilitychange={look} />
