<!-- The book that was opened at this table, until its reader closes it. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import Lazy from '../ui/Lazy.svelte';
  import { reading } from './reading.svelte';

  function onclose(): void {
    reading.book = undefined;
  }

  onDestroy(onclose);
</script>

{#if reading.book}
  <Lazy load={() => import('./BookDialog.svelte')} props={{ ...reading.book, onclose }} />
{/if}
