<!-- What a device with no seat sees: sit down, take back a seat, or watch. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { HAS_SERVER } from '../net/host';
  import { takeExpectedName } from './arrival';
  import { common } from '../i18n/messages';
  import { explain } from '../i18n/problems';
  import type { Session, TableState } from '../net/session.svelte';
  import { screenPath } from '../route.svelte';
  import { recall, remember } from '../storage';
  import ClaimButtons from './ClaimButtons.svelte';
  import Claiming from './Claiming.svelte';
  import { ownClaim } from './claims';
  import LostHost from './LostHost.svelte';
  import { t } from './messages';
  import Porch from './Porch.svelte';
  import SitForm from './SitForm.svelte';

  const {
    session,
    state: table,
    unseated = false,
  }: { session: Session; state: TableState; unseated?: boolean } = $props();

  const seats = $derived(table.room.seats.map(({ seat }) => seat));
  const claim = $derived(ownClaim(table));
  const shutOut = $derived(table.room.locked && !table.you.owner);
  const offersToWatch = $derived(table.room.full_at && !claim && !shutOut);
  const expected = untrack(() => takeExpectedName(session.code));
  let name = $state(expected ?? recall('name', ''));
  /** The name from the home page is tried once, on arriving. */
  let arriving = $state(expected !== undefined);

  onMount(() => void (arriving = false));
</script>

<Porch>
  {#if unseated}<p role="alert">{t.unseated}</p>{/if}
  <h2>{t.welcome}</h2>
  {#if seats.length > 0}<p class="soft">
      {t.company(session.names(seats))}
    </p>{/if}
  {#if claim}
    <Claiming {session} state={table} {claim} />
  {:else if shutOut}
    <p role="status">{explain({ code: 'table_locked' })}</p>
    <LostHost game="tale" />
  {:else}
    {#if table.room.full_at}
      <p role="status">{explain({ code: 'table_full', max: table.room.full_at })}</p>
      {#if HAS_SERVER}<a class="button primary" href={screenPath(session.code)}>{t.watch}</a>{/if}
    {:else}
      <SitForm
        {session}
        state={table}
        label={common.yourName}
        button={t.sit}
        bind:name
        given={arriving}
        onsat={(name) => remember('name', name)}
      />
    {/if}
    {#if seats.length > 0}
      <details>
        <summary>{t.wasSeated}</summary>
        <div class="stack">
          <ClaimButtons
            {session}
            state={table}
            sitters={table.room.seats.filter(({ computer }) => !computer)}
          />
        </div>
      </details>
    {/if}
  {/if}
  {#snippet links()}
    {#if HAS_SERVER && !offersToWatch && table.you.sight !== 'nothing'}
      <a class="link" href={screenPath(session.code)}>{t.watch}</a>
    {/if}
  {/snippet}
</Porch>
