<!-- What a device with no seat sees: sit down, take back a seat, or watch. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { HAS_SERVER } from '../net/host';
  import { takeExpectedName } from './arrival';
  import { common } from '../i18n/messages';
  import { explain } from '../i18n/problems';
  import type { Session, TableState } from '../net/session.svelte';
  import type { Problem } from '../protocol';
  import { screenPath } from '../route.svelte';
  import { recall, remember } from '../storage';
  import { t } from './messages';
  import Porch from './Porch.svelte';
  import TextForm from './TextForm.svelte';

  const {
    session,
    state: table,
    unseated = false,
  }: { session: Session; state: TableState; unseated?: boolean } = $props();

  const seats = $derived(table.room.seats.map(({ seat }) => seat));
  const claim = $derived(table.room.claims.find(({ device }) => device === table.you.device));
  const shutOut = $derived(table.room.locked && !table.you.owner);
  const offersToWatch = $derived(table.room.full_at && !claim && !shutOut);
  let name = $state(recall('name', ''));
  let problem: Problem | null = $state(null);

  async function sit(name: string): Promise<Problem | null> {
    const refusal = await session.send({ room: { type: 'sit', name } });
    if (!refusal) remember('name', name);
    return refusal;
  }

  onMount(async () => {
    const expected = takeExpectedName(session.code);
    if (expected === undefined) return;
    name = expected;
    problem = await sit(name);
  });
</script>

<Porch>
  {#if unseated}<p role="alert">{t.unseated}</p>{/if}
  <h2>{t.welcome}</h2>
  {#if seats.length > 0}<p class="soft">
      {t.company(session.names(seats))}
    </p>{/if}
  {#if claim}
    <p role="status">{t.claiming(session.name(claim.seat))}</p>
    <button
      class="button"
      onclick={() => session.ask({ room: { type: 'answer_claim', claim, grant: false } })}
    >
      {common.cancel}
    </button>
  {:else if shutOut}
    <p role="status">{explain({ code: 'table_locked' })}</p>
  {:else}
    {#if table.room.full_at}
      <p role="status">{explain({ code: 'table_full', max: table.room.full_at })}</p>
      {#if HAS_SERVER}<a class="button primary" href={screenPath(session.code)}>{t.watch}</a>{/if}
    {:else}
      <TextForm label={common.yourName} button={t.sit} primary submit={sit} bind:text={name} bind:problem />
    {/if}
    {#if seats.length > 0}
      <details>
        <summary>{t.wasSeated}</summary>
        <div class="stack">
          {#each seats.filter((seat) => !session.sitter(seat)?.computer) as seat (seat)}
            <button class="button" onclick={() => session.ask({ room: { type: 'claim', seat } })}>
              {t.claim(session.name(seat))}
            </button>
          {/each}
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
