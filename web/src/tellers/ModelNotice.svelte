<script lang="ts">
  import type { Session } from '../net/session.svelte';
  import { t } from './messages';

  const { session }: { session: Session } = $props();
</script>

{#if session.welcome?.language_model && session.state?.room.seats.some(({ computer }) => computer)}
  <p class="soft" role="note">{t.model}</p>
{/if}

<style>
  p {
    padding: 0 0.5rem;
    font-size: 0.78rem;
    line-height: 1.1;
    text-align: center;
  }
</style>
