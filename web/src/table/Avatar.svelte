<script lang="ts">
  import type { Session } from '../net/session.svelte';
  import type { Seat } from '../protocol';
  import Portrait from '../tellers/Portrait.svelte';

  const { session, seat }: { session: Session; seat: Seat } = $props();

  const computer = $derived(session.sitter(seat)?.computer);
</script>

{#if computer}
  <Portrait persona={computer.persona} />
{:else}
  <span aria-hidden="true" style:background={session.colour(seat)}>{[...session.name(seat)][0]}</span>
{/if}

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 1.8em;
    height: 1.8em;
    border-radius: 50%;
    color: var(--on-seat);
    font-weight: 700;
    line-height: 1;
    text-transform: uppercase;
  }
</style>
