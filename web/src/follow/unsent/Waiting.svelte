<!-- Beside a field: why what was done there is not stored yet. -->
<script lang="ts">
  import { t } from '../../drafts/messages';
  import type { Trouble } from '../../i18n/problems';
  import Outcome from '../../shelf/Outcome.svelte';
  import { outbox } from './outbox.svelte';

  const { waiting, refusal }: { waiting: boolean; refusal: Trouble | undefined } = $props();
</script>

{#if waiting && outbox.barrier}
  <p class="hint" role="status"><b>{t.waiting}</b></p>
{:else if waiting}
  <Outcome task={{ trouble: refusal }} />
{/if}
