<!-- For a browser that is new, or has cleared its storage. -->
<script lang="ts">
  import { hasShelf } from '../shelf/api';
  import Moving from '../shelf/Moving.svelte';
  import { SHELF } from '../shelf/paths';
  import '../shelf/shelf.css';
  import Frame from './Frame.svelte';
  import { t } from './site-messages';

  let isThere = $state(false);
</script>

<Frame title={t.restore}>
  <p>{t.restoreHow}</p>
  <Moving shelf={undefined} changed={async () => (isThere = await hasShelf())} />
  {#if isThere}<a class="button primary" href={SHELF}>{t.toShelf}</a>{/if}
</Frame>
