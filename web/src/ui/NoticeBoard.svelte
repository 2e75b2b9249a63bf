<script lang="ts">
  import { notices } from './notices.svelte';
</script>

<div role="alert">
  {#if notices.shown}
    {#key notices.shown.id}
      <p class={notices.shown.tone}>{notices.shown.text}</p>
    {/key}
  {/if}
</div>
<div class="unseen" role="log" aria-live="polite">
  {#each notices.spoken as { id, text } (id)}
    <p>{text}</p>
  {/each}
</div>

<style>
  .warning,
  .news {
    position: fixed;
    z-index: 50;
    inset: max(0.6rem, env(safe-area-inset-top)) 0.6rem auto;
    max-width: 28rem;
    margin: auto;
    padding: 0.7rem 1rem;
    border-left: 0.35rem solid var(--alarm);
    border-radius: var(--radius);
    background: var(--parchment);
    box-shadow: var(--shadow);
    color: var(--ink);
    font-weight: 700;
    pointer-events: none;
    animation: drop 0.25s ease-out;
  }

  .news {
    border-color: var(--accent);
  }

  @keyframes drop {
    from {
      transform: translateY(-120%);
    }
  }
</style>
