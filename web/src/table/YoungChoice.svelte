<!-- Marks a seat as a young teller's, with its hand size and its partner. -->
<script lang="ts">
  import type { Session, TableState } from '../net/session.svelte';
  import type { Sitter, Young } from '../protocol';
  import Check from '../ui/Check.svelte';
  import Select from '../ui/Select.svelte';
  import { t } from './messages';
  import { isOver } from './over';

  const { session, state: table, sitter }: { session: Session; state: TableState; sitter: Sitter } = $props();

  const SIZES = ['3', '4', '5'];
  const USUAL: Young = { cards: 4, partner: null };

  const { seat, young } = $derived(sitter);
  const view = $derived(table.play?.view);
  const isDealtIn = $derived(!!view && !isOver(view) && view.players.some((player) => player.seat === seat));
  const partners = $derived(
    table.room.seats
      .filter((other) => other.seat !== seat && !other.computer)
      .map((other): [string, string] => [String(other.seat), session.name(other.seat)]),
  );
  /** A partner who has left is nobody. */
  const partner = $derived(partners.find(([other]) => other === String(young?.partner))?.[0] ?? '');

  function set(cards: number, partner: string): Promise<boolean> {
    const young = { cards, partner: partner === '' ? null : Number(partner) };
    return session.ask({ tale: { type: 'set_young', seat, young } });
  }
</script>

{#if !isDealtIn}
  <Check
    label={t.young}
    how={t.youngHow}
    checked={!!young}
    set={(on) => session.ask({ tale: { type: 'set_young', seat, young: on ? USUAL : null } })}
  />
{/if}
{#if young}
  {#if !isDealtIn}
    <Select
      label={t.youngCards}
      value={String(young.cards)}
      options={SIZES.map((size): [string, string] => [size, size])}
      set={(size) => set(Number(size), partner)}
    />
  {/if}
  <Select
    label={t.partner}
    value={partner}
    options={[['', t.noPartner], ...partners]}
    set={(other) => set(young.cards, other)}
  />
{/if}
