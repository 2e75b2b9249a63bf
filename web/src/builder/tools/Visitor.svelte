<script lang="ts">
  import { toggled } from '../../lists';
  import type { BuilderVisitor, Seat } from '../../protocol';
  import { t } from '../messages';
  import Careful from '../../builder-kit/Careful.svelte';
  import Picture from '../../builder-kit/Picture.svelte';
  import { usePlay } from '../play.svelte';

  const { visitor }: { visitor: BuilderVisitor } = $props();

  const play = usePlay();
  const { device, standing } = $derived(visitor);
  const held = $derived(
    standing === 'admitted'
      ? play.players.filter((player) => player.device === device).map((player) => player.seat)
      : [],
  );
  const admit = (seats: Seat[], shared = false): void =>
    void play.send({ type: 'admit', device, seats, shared });
  const toggle = (seat: Seat): void => admit(toggled(held, seat));
</script>

<div
  class={['stack', { waiting: standing === 'waiting' }]}
  role="group"
  aria-label={t.device(play.badge(device))}
>
  <p>
    <b>
      {standing === 'waiting'
        ? t.knocks(play.badge(device))
        : `${t.device(play.badge(device))}${play.session.state?.room.away.includes(device) ? ` (${t.away})` : ''}.`}
    </b>
    {t.playsFor}
  </p>
  <div class="row">
    {#each play.players as { seat, name, animal } (seat)}
      <button class="pill" aria-pressed={held.includes(seat)} onclick={() => toggle(seat)}>
        <Picture name={animal} />{name}
      </button>
    {/each}
    <button class="pill" aria-pressed={standing === 'shared'} onclick={() => admit([], true)}>
      {t.everyone}
    </button>
    <button class="pill" aria-pressed={standing === 'admitted' && !held.length} onclick={() => admit([])}>
      {t.watchOnly}
    </button>
  </div>
  <div class="row">
    <button class="pill" onclick={() => play.send({ type: 'dismiss', device })}>
      {standing === 'waiting' ? t.refuse : t.dismiss}
    </button>
    {#if standing !== 'waiting'}
      <Careful
        label={t.handOver}
        warning={t.handOverSure}
        onconfirm={() => play.send({ type: 'hand_over', device })}
      />
    {/if}
  </div>
</div>

<style>
  .stack {
    padding: 12px;
    border: 2px solid var(--edge);
    border-radius: 20px;
  }
  .waiting {
    border-color: var(--honey);
    background: #fff6d6;
  }
</style>
