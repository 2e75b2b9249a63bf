<!-- How another device joins, and what each one that has come may do. -->
<script lang="ts">
  import { t } from '../messages';
  import DeleteTable from '../../table/DeleteTable.svelte';
  import Invite from '../../table/Invite.svelte';
  import { usePlay } from '../play.svelte';
  import Visitor from './Visitor.svelte';

  const play = usePlay();
</script>

{#each play.inside?.visitors ?? [] as visitor (visitor.device)}<Visitor {visitor} />{/each}
<div><Invite session={play.session} /></div>
<p>{t.devicesHint}</p>
<DeleteTable session={play.session} />

<style>
  div :global(.row) {
    flex-wrap: nowrap;
  }
</style>
