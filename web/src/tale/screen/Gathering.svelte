<!-- The table screen before the deal. -->
<script lang="ts">
  import Hero from '../../ui/Hero.svelte';
  import type { Session, TableState } from '../../net/session.svelte';
  import Avatar from '../../table/Avatar.svelte';
  import ConnectionHelp from '../../table/ConnectionHelp.svelte';
  import Strip from '../listening/Strip.svelte';
  import { t } from '../lobby/messages';
  import Corner from './Corner.svelte';
  import JoinUs from './JoinUs.svelte';

  const { session, state }: { session: Session; state: TableState } = $props();

  const { seats, host } = $derived(state.room);
  const dealer = $derived(seats.find(({ device }) => host !== null && device === host));
</script>

<main>
  <div class="stack company">
    <Hero />
    <p class="call">
      {seats.length === 0 ? t.scanToSit : dealer ? t.willStart(session.name(dealer.seat)) : t.hostWillStart}
    </p>
    <ol class={['bare', { many: seats.length > 4 }]}>
      {#each seats as { seat } (seat)}
        <li class="row"><Avatar {session} {seat} /><bdi>{session.name(seat)}</bdi></li>
      {/each}
    </ol>
    <Strip {session} labelled />
  </div>
  <div class="stack way">
    <JoinUs {session} />
    <div class="help"><ConnectionHelp {session} /></div>
    <Corner code={session.code} />
  </div>
</main>

<style>
  main {
    display: flex;
    flex-wrap: wrap;
    gap: 1.5rem 4rem;
    place-content: center;
    align-items: center;
    min-height: 100dvh;
    padding: 1.5rem 1rem;
  }

  .company {
    flex: 0 1 31rem;
    gap: 1rem;
    min-width: 0;
  }

  .call {
    font-size: 1.3rem;
    text-align: center;
  }

  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 1.1rem;
    justify-content: center;
    font-size: 1.3rem;
    font-weight: 700;
  }

  /* A television cannot be scrolled. */
  .many {
    gap: 0.3rem 0.9rem;
    font-size: 0.95rem;
  }

  li {
    gap: 0.35rem;
    animation: arrive 0.5s cubic-bezier(0.3, 1.5, 0.5, 1);
  }

  .way {
    flex: 0 1 18rem;
  }

  .help {
    font-size: 0.8rem;
    text-align: center;
  }

  @keyframes arrive {
    from {
      transform: scale(0);
    }
  }
</style>
