<script lang="ts">
  import { dayAndTime } from '../i18n/dates';
  import { listed } from '../i18n/locale.svelte';
  import type { ListedTable, OperatorView } from '../protocol';
  import { GAMES } from '../shelf/messages';
  import Outcome from '../shelf/Outcome.svelte';
  import HandBack from './HandBack.svelte';
  import Line from './Line.svelte';
  import { t } from './messages';
  import { Pages } from './pages.svelte';

  const { view }: { view: OperatorView } = $props();

  const tables = new Pages<ListedTable>('/tables?');
</script>

<section class="panel stack" aria-labelledby="tables">
  <h2 id="tables">{t.tables}</h2>
  <p class="soft">{t.tablesHow}</p>
  <ul class="bare stack">
    {#each tables.all as { code, game, played_at, names, has_host }, at (at)}
      <Line title="{GAMES[game]} · {code}" details={[dayAndTime(played_at), listed(names)]}>
        {#if has_host}<HandBack {view} path="/tables/{code}" label={t.handRoleBack[game]} />{/if}
      </Line>
    {/each}
  </ul>
  <Outcome task={tables.task} />
  {#if tables.hasMore}<button class="button" onclick={() => tables.more()}>{t.more}</button>{/if}
</section>
