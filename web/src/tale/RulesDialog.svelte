<script lang="ts">
  import { common } from '../i18n/messages';
  import Dialog from '../ui/Dialog.svelte';
  import Lazy from '../ui/Lazy.svelte';

  const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title={common.rules} wide {onclose}>
  <Lazy load={() => import('./rulebook/TaleRules.svelte')} props={{}} />
</Dialog>
