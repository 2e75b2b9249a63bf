<!-- Why no code can be shown from this page. -->
<script lang="ts">
  import { HAS_SERVER } from '../net/host';
  import { t } from './messages';
</script>

<p class="panel">{HAS_SERVER ? t.noNetwork : t.onlyHere}</p>
