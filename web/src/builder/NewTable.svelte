<!-- Opens a table and goes to it, leaving no step for the Back button to open another. -->
<script lang="ts">
  import { hostTable } from '../net/api';
  import { tablePath } from '../route.svelte';
  import Waiting from '../ui/Waiting.svelte';

  const opening = hostTable('builder').then(({ value, trouble }) => {
    if (value) location.replace(tablePath(value.code));
    return trouble;
  });
</script>

{#await opening}<Waiting />{:then trouble}<Waiting title="La Fabrique" {trouble} />{/await}
