<!-- The seats in their order. The host drags them while `orderable`. -->
<script lang="ts">
  import { flip } from 'svelte/animate';
  import { fromAction } from 'svelte/attachments';
  import { dragHandle, dragHandleZone, type DndEvent } from 'svelte-dnd-action';
  import { HAS_SERVER } from '../net/host';
  import type { Session, TableState } from '../net/session.svelte';
  import type { Seat, Sitter } from '../protocol';
  import { t as tellers } from '../tellers/messages';
  import Dialog from '../ui/Dialog.svelte';
  import Glyph from '../ui/Glyph.svelte';
  import { moving } from '../ui/motion';
  import Avatar from './Avatar.svelte';
  import Claiming from './Claiming.svelte';
  import { ownClaim } from './claims';
  import { t } from './messages';
  import SeatOptions from './SeatOptions.svelte';
  import SitForm from './SitForm.svelte';
  import Watchers from './Watchers.svelte';

  type Item = Sitter & { id: Seat | string };

  const {
    session,
    state: table,
    orderable,
  }: { session: Session; state: TableState; orderable: boolean } = $props();

  const { room, you } = $derived(table);
  /** The host is a device, which may hold several seats. */
  const hostSeat = $derived(
    Math.min(...room.seats.filter(({ device }) => device === room.host).map(({ seat }) => seat)),
  );
  const draggable = $derived(orderable && you.host && room.seats.length > 2);
  /** The order under the host's finger, until the server has answered. */
  let dragged: Item[] | undefined = $state.raw();
  const items: Item[] = $derived(dragged ?? room.seats.map((sitter) => ({ ...sitter, id: sitter.seat })));
  let chosen: Seat | undefined = $state();
  const chosenSitter = $derived(room.seats.find((sitter) => sitter.seat === chosen && hasOptions(sitter)));
  let adding = $state(false);
  const claim = $derived(ownClaim(table));
  const claiming = $derived(claim !== undefined);

  $effect(() => {
    if (claiming) [adding, chosen] = [false, undefined];
  });

  /** Of another person's seat, a stand-in may only change the place. Anyone may ask for one that is offline. */
  function hasOptions({ device, computer }: Sitter): boolean {
    return (
      you.owner ||
      device === you.device ||
      room.away.includes(device) ||
      (you.host && (!!computer || draggable))
    );
  }

  function follow(list: HTMLElement): void {
    const order = (event: Event): Item[] => (event as CustomEvent<DndEvent<Item>>).detail.items;
    list.addEventListener('consider', (event) => (dragged = order(event)));
    list.addEventListener('finalize', async (event) => {
      dragged = order(event);
      await session.ask({ room: { type: 'order', seats: dragged.map(({ seat }) => seat) } });
      dragged = undefined;
    });
  }

  function tags({ seat, device, gentle, beginner, young, computer }: Sitter): string {
    const all = [
      computer && `${tellers.computer} · ${tellers.strengths[computer.strength].toLowerCase()}`,
      HAS_SERVER && seat === hostSeat && t.host,
      HAS_SERVER && device === you.device && t.here,
      room.away.includes(device) && t.away,
      young && t.youngTag,
      !young && gentle && t.gentleTag,
      !young && beginner && t.beginnerTag,
    ];
    return all.filter(Boolean).join(' · ');
  }
</script>

{#if draggable}<p class="soft">{t.orderHow}</p>{/if}
<!-- The keyboard moves a seat from its options, so the list itself takes no focus. -->
<ol
  class="bare"
  aria-label={t.seats}
  {@attach fromAction(dragHandleZone<Item>, () => ({
    items,
    flipDurationMs: moving(150),
    dropTargetStyle: {},
    autoAriaDisabled: true,
    zoneTabIndex: -1,
    zoneItemTabIndex: -1,
  }))}
  {@attach follow}
>
  {#each items as item (item.id)}
    <li class="row" animate:flip={{ duration: moving(150) }}>
      {#if draggable}
        <span class="grip" {@attach fromAction(dragHandle)} aria-label={t.drag(session.name(item.seat))}>
          <Glyph name="grip" />
        </span>
      {/if}
      <Avatar {session} seat={item.seat} />
      <span class="who"><bdi>{session.name(item.seat)}</bdi> <small>{tags(item)}</small></span>
      {#if hasOptions(item)}
        <button
          class="button quiet"
          aria-label={t.options(session.name(item.seat))}
          onclick={() => (chosen = item.seat)}
        >
          <Glyph name="more" />
        </button>
      {/if}
    </li>
  {/each}
</ol>
{#if claim}<Claiming {session} state={table} {claim} />{/if}
{#if !room.full_at && (you.owner || !room.locked)}
  <button class="link add" onclick={() => (adding = true)}><Glyph name="plus" />{t.addSeat}</button>
{/if}

<Watchers {session} />

{#if chosenSitter}
  <SeatOptions
    {session}
    state={table}
    sitter={chosenSitter}
    {orderable}
    onclose={() => (chosen = undefined)}
  />
{/if}
{#if adding}
  <Dialog title={t.addSeat} onclose={() => (adding = false)}>
    <p class="soft">{t.addSeatHow}</p>
    <SitForm {session} state={table} label={t.theirName} button={t.add} onsat={() => (adding = false)} />
  </Dialog>
{/if}

<style>
  li {
    min-height: var(--target);
    margin-bottom: 0.35rem;
    padding-left: 0.6rem;
    border-radius: var(--radius);
    background: var(--raised);
  }

  .grip {
    display: grid;
    place-items: center;
    width: 2.4rem;
    height: var(--target);
    margin: 0 -0.6rem;
    color: var(--soft);
    touch-action: none;
  }

  .who {
    flex: 1;
    min-width: 0;
  }

  bdi {
    margin-right: 0.3rem;
    font-size: 1.1rem;
    font-weight: 700;
  }

  .add {
    gap: 0.3rem;
    margin-block: -0.5rem;
    text-align: left;
  }
</style>
