<script lang="ts">
  import ChildCare from '../ChildCare.svelte';
  import { useFollowUp } from '../follow-up.svelte';

  const { id }: { id: string } = $props();

  const followUp = useFollowUp();
</script>

<h1>{followUp.children([id])[0]?.name}</h1>
<section class="leaf"><ChildCare {id} /></section>
