<!-- Who starts. The host chooses, unless the last game has settled it (T28). -->
<script lang="ts">
  import type { Session, TableState } from '../../net/session.svelte';
  import type { FirstTeller, TaleSetupView } from '../../protocol';
  import Select from '../../ui/Select.svelte';
  import { t } from './messages';

  const { session, state, setup }: { session: Session; state: TableState; setup: TaleSetupView } = $props();

  const starters = $derived(
    state.room.seats.map(({ seat }): [string, string] => [String(seat), session.name(seat)]),
  );
  const first = $derived.by(() => {
    const chosen = setup.first_teller.type === 'named' ? String(setup.first_teller.seat) : '';
    return starters.some(([seat]) => seat === chosen) ? chosen : '';
  });
  const slowest = $derived(
    state.room.seats.find(({ seat, device }) => seat === setup.slowest && !state.room.away.includes(device)),
  );

  function setFirst(seat: string): Promise<boolean> {
    const teller: FirstTeller = seat === '' ? { type: 'alphabet' } : { type: 'named', seat: Number(seat) };
    return session.ask({ tale: { type: 'set_first_teller', first_teller: teller } });
  }
</script>

{#if slowest}
  <p><b>{t.first}</b> {t.slowestWas(session.name(slowest.seat), t.slowest)}</p>
{:else if state.you.host}
  <Select label={t.first} value={first} options={[['', t.alphabet], ...starters]} set={setFirst} />
{:else}
  <p><b>{t.first}</b> {first === '' ? t.alphabet : session.name(Number(first))}</p>
{/if}
