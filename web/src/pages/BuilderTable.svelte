<!-- La Fabrique, joined to the follow-up. It is a file of its own so that Le Conte loads neither. -->
<script lang="ts">
  import BuilderRoot from '../builder/BuilderRoot.svelte';
  import { isShared, lockIfShared } from '../follow/api';
  import type { Session } from '../net/session.svelte';
  import Lazy from '../ui/Lazy.svelte';

  const { session, screen }: { session: Session; screen: boolean } = $props();
</script>

{#snippet marks(onclose: () => void)}
  <Lazy load={() => import('../follow/observe/MarksSheet.svelte')} props={{ code: session.code, onclose }} />
{/snippet}

{#snippet latecomers(ondone: () => void)}
  <Lazy load={() => import('../follow/children/Latecomers.svelte')} props={{ code: session.code, ondone }} />
{/snippet}

<BuilderRoot {session} {screen} followUp={{ isShared, lockIfShared, marks, latecomers }} />
