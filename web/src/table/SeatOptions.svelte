<script lang="ts">
  import { untrack } from 'svelte';
  import { common } from '../i18n/messages';
  import type { Session, TableState } from '../net/session.svelte';
  import type { Problem, Sitter } from '../protocol';
  import StrengthChoice from '../tellers/StrengthChoice.svelte';
  import Check from '../ui/Check.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Glyph from '../ui/Glyph.svelte';
  import { claim } from './claims';
  import { t } from './messages';
  import TextForm from './TextForm.svelte';
  import YoungChoice from './YoungChoice.svelte';

  interface Props {
    session: Session;
    state: TableState;
    sitter: Sitter;
    orderable: boolean;
    onclose: () => void;
  }

  const { session, state: table, sitter, orderable, onclose }: Props = $props();

  const { seat, gentle, beginner } = $derived(sitter);
  const order = $derived(table.room.seats.map((other) => other.seat));
  const own = $derived(sitter.device === table.you.device);
  let name = $state(untrack(() => sitter.name));
  let leaving = $state(false);

  async function rename(name: string): Promise<Problem | null> {
    const problem = await session.send({ room: { type: 'rename', seat, name } });
    if (!problem) onclose();
    return problem;
  }

  /** The circle has no ends: past the last place comes the first. */
  function move(by: number): void {
    const seats = order.filter((other) => other !== seat);
    seats.splice((order.indexOf(seat) + by + order.length) % order.length, 0, seat);
    void session.ask({ room: { type: 'order', seats } });
  }
</script>

{#snippet mover()}
  {#if orderable && table.you.host && order.length > 2}
    <div class="row even" data-repeats>
      <button class="button" onclick={() => move(-1)}><Glyph name="up" />{t.earlier}</button>
      <span class="place" role="status">{order.indexOf(seat) + 1} / {order.length}</span>
      <button class="button" onclick={() => move(1)}><Glyph name="down" />{t.later}</button>
    </div>
  {/if}
{/snippet}

<Dialog title={session.name(seat)} {onclose}>
  {#if !leaving && table.room.away.includes(sitter.device)}
    <button class="button primary" onclick={() => claim(session, seat)}>{t.bringHere}</button>
  {/if}
  {#if leaving}
    <p>{t.confirmLeave(session.name(seat))}</p>
    <div class="row even">
      <button class="button" onclick={() => (leaving = false)}>{common.cancel}</button>
      <button class="button alarm" onclick={() => session.ask({ room: { type: 'leave', seat } })}>
        {t.confirm}
      </button>
    </div>
  {:else if sitter.computer}
    {#if orderable}
      <StrengthChoice
        chosen={sitter.computer.strength}
        choose={(strength) => session.ask({ tale: { type: 'set_strength', seat, strength } })}
      />
    {/if}
    {@render mover()}
    <button class="button" onclick={() => (leaving = true)}>{t.remove}</button>
  {:else if !own && !table.you.owner}
    {@render mover()}
  {:else}
    <TextForm label={t.name} button={t.rename} submit={rename} bind:text={name} />
    {#if table.you.host}
      {#if table.you.owner}<YoungChoice {session} state={table} {sitter} />{/if}
      {#if !sitter.young}
        <Check
          label={t.gentle}
          how={t.gentleHow}
          checked={gentle}
          set={(gentle) => session.ask({ room: { type: 'mark', seat, gentle, beginner } })}
        />
        <Check
          label={t.beginner}
          how={t.beginnerHow}
          checked={beginner}
          set={(beginner) => session.ask({ room: { type: 'mark', seat, gentle, beginner } })}
        />
      {/if}
      {@render mover()}
      {#if !own}
        <button
          class="button"
          onclick={() => session.ask({ room: { type: 'hand_over', seat } }).then(onclose)}
        >
          {t.handOver}
        </button>
      {/if}
    {/if}
    <button class="button" onclick={() => (leaving = true)}>{own ? t.leave : t.remove}</button>
  {/if}
</Dialog>

<style>
  .row .place {
    flex: none;
  }
</style>
