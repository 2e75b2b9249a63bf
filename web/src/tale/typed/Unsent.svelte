<!-- Keeps the words that missed their turn. In a game the desk offers them back; between games, this does. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { leftoversAt } from '../../drafts/leftovers';
  import Leftovers from '../../drafts/Leftovers.svelte';
  import { t } from '../../drafts/messages';
  import type { Session } from '../../net/session.svelte';
  import type { Transcript } from '../transcript.svelte';
  import { watchTurns } from './turns';

  const { session, transcript, shown }: { session: Session; transcript: Transcript; shown: boolean } =
    $props();

  onDestroy(untrack(() => watchTurns(session, transcript)));
</script>

{#if shown && leftoversAt(session.code).length > 0}
  <div class="stack"><Leftovers place={session.code} title={t.notSent} /></div>
{/if}

<style>
  div {
    padding: 0.8rem 0.8rem 0;
  }
</style>
