<!-- Stands in for a microphone's button on plain HTTP. It is here since the shelf goes along to HTTPS. -->
<script lang="ts">
  import { t } from '../secure/messages';
  import SecureStep from './SecureStep.svelte';

  let leaving = $state(false);
</script>

<button class="button" onclick={() => (leaving = true)}>{t.enable}</button>
{#if leaving}<SecureStep purpose="microphone" onclose={() => (leaving = false)} />{/if}
