<script lang="ts">
  import { IS_ONE_FILE } from '../build';
  import { t } from './messages';
  import { offline } from './offline.svelte';
</script>

<span aria-live="polite">{IS_ONE_FILE ? t.oneFile : t[offline.readiness]}</span>
