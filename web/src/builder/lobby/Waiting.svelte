<!-- What a child's own device shows outside the door, and until the game starts. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '../messages';
  import Masthead from '../parts/Masthead.svelte';
  import Picture from '../../builder-kit/Picture.svelte';
  import Speak from '../parts/Speak.svelte';
  import LostHost from '../../table/LostHost.svelte';
  import { usePlay } from '../play.svelte';

  const play = usePlay();
  const text = $derived(play.inside ? t.soon : play.standing === 'waiting' ? t.knockKnock : t.outside);
  const mine = $derived(play.players.filter((player) => play.plays(player.seat)));
  const knock = (): void => void play.send({ type: 'knock' });

  // A device that the adult sent away has a number already, and does not knock again by itself.
  onMount(() => {
    if (play.device === null) knock();
  });
</script>

<Masthead title={play.group ? t.group(play.group) : t.title} />
<main class="leaf stack">
  {#if play.inside}
    <ul class="row">
      {#each mine.length ? mine : play.players as player (player.seat)}
        <li><Picture name={player.animal} size={mine.length === 1 ? 160 : 80} />{player.name}</li>
      {/each}
    </ul>
  {:else}
    <span class="door"><Picture name="door" size={130} /></span>
    {#if play.standing === 'waiting' && play.device !== null}<p class="number">
        {play.badge(play.device)}
      </p>{/if}
  {/if}
  <p class="text" role="status">{text}</p>
  <Speak {text} />
  {#if play.standing === 'outside'}<button class="pill go" onclick={knock}>{t.knockAgain}</button>{/if}
  {#if !play.inside}<LostHost game="builder" />{/if}
</main>

<style>
  main {
    justify-items: center;
    width: min(100% - 24px, 520px);
    margin: 4vh auto;
    padding: 30px 20px;
    text-align: center;
  }
  ul {
    justify-content: center;
  }
  li,
  .text {
    font-size: 1.5rem;
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  li {
    display: grid;
    justify-items: center;
  }
  li,
  .door {
    animation: fabrique-bob 1.6s ease-in-out infinite;
  }
  .number {
    min-width: 1.4em;
    border-radius: 0.7em;
    font-size: 6rem;
    font-weight: 700;
    line-height: 1.4;
    background: var(--sun);
  }
</style>
