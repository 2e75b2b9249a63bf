<!-- The middle of the table: whatever is being decided, or else the tale so far. -->
<script lang="ts">
  import type { Game } from '../game';
  import EndingCall from './EndingCall.svelte';
  import Objection from './Objection.svelte';
  import Status from './Status.svelte';
  import Trail from './Trail.svelte';
  import Vote from './Vote.svelte';

  const { game, caption }: { game: Game; caption: string } = $props();

  const { phase, vote } = $derived(game.view);
</script>

<div class="stage">
  {#if vote}
    <Vote {game} {vote} />
  {:else if phase.type === 'interrupt'}
    <Objection {game} card={phase.card} from={phase.from} />
  {:else if phase.type === 'ending'}
    <EndingCall {game} card={phase.card} />
  {:else}
    <Trail {game} />
    <Status {game} {caption} />
  {/if}
</div>

<style>
  .stage {
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: center;
    min-width: 0;
  }
</style>
