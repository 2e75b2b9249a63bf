<!-- Connects to a table, and shows the game that it hosts. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import OpenBook from '../book/OpenBook.svelte';
  import { retryAll } from '../drafts/retry';
  import { noteLastTable } from '../table/arrival';
  import { screenTokenFor, tokenFor } from '../net/identity';
  import { Session } from '../net/session.svelte';
  import type { Code } from '../protocol';
  import { Transcript } from '../tale/transcript.svelte';
  import { keepAwake } from '../ui/awake';
  import Lazy from '../ui/Lazy.svelte';
  import Waiting from '../ui/Waiting.svelte';
  import Disconnected from '../table/Disconnected.svelte';
  import { t } from '../table/messages';
  import { tellNewRole } from '../table/role';

  /** A `screen` has a token of its own, so no secret can reach it, even in a player's browser. */
  const { code, screen }: { code: Code; screen: boolean } = $props();

  const token = untrack(() => (screen ? screenTokenFor(code) : tokenFor(code)));
  const session = untrack(() => new Session(code, token));
  const state = $derived(session.state);
  const belongs = $derived(state && (state.you.host || state.you.seats.length > 0));

  // The server sends a tale's page once, before the game's own code has loaded. As the first listener,
  // the transcript is also up to date when the others hear a message.
  const transcript = new Transcript();
  session.onMessage((message) => transcript.take(message));
  tellNewRole(session);

  onDestroy(() => session.close());
  $effect(keepAwake);
  $effect(() => {
    if (belongs) noteLastTable(code);
  });
  $effect(() => {
    if (session.welcome) retryAll();
  });
</script>

{#if session.refusal}
  <Waiting title="{t.table} {code.slice(0, 12)}" trouble={session.refusal}>
    {#if !screen}<Lazy load={() => import('./LeftAtTable.svelte')} props={{ code }} />{/if}
  </Waiting>
{:else}
  <Disconnected status={session.status} />
  {#if !state}
    <Waiting />
  {:else if state.setup.game === 'tale'}
    <Lazy load={() => import('../tale/TaleRoot.svelte')} props={{ session, transcript, state, screen }} />
  {:else}
    <Lazy load={() => import('./BuilderTable.svelte')} props={{ session, screen }} />
  {/if}
{/if}
<OpenBook {session} {token} />
