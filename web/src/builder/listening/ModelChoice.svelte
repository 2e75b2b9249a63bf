<!-- Among the adult's tools: the speech model, which drafts the words of what is recorded. -->
<script lang="ts">
  import ModelSetup from '../../listening/ModelSetup.svelte';
  import { usePlay } from '../play.svelte';
  import { t } from './messages';

  const { session } = usePlay();
  let open = $state(false);
</script>

<details bind:open>
  <summary>{t.model}</summary>
  {#if open}<ModelSetup {session} button="pill" />{/if}
</details>

<style>
  details {
    --trouble: var(--problem);
  }
</style>
