<!-- The table while boards are filled and cards traded. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { BuilderView, CardId } from '../../protocol';
  import { sound } from '../../ui/sound.svelte';
  import { MOVES, RATTLE } from '../chimes';
  import { t } from '../messages';
  import { type Places, placesOf, travel } from '../motion';
  import Banner from '../parts/Banner.svelte';
  import Mark from '../../builder-kit/Mark.svelte';
  import Picture from '../../builder-kit/Picture.svelte';
  import Pips from '../parts/Pips.svelte';
  import { usePlay } from '../play.svelte';
  import Boards from './Boards.svelte';
  import CommonPicker from './CommonPicker.svelte';
  import Market from './Market.svelte';
  import Zoom from './Zoom.svelte';
  import { instruction, lastMove } from './instruction';

  const { game, ondone }: { game: BuilderView; ondone: () => void } = $props();

  const play = usePlay();
  const step = $derived(game.step);
  const phase = $derived(game.phase);
  const player = $derived(
    phase.type === 'roll' || phase.type === 'choose' ? play.player(phase.seat) : undefined,
  );
  const mine = $derived(!player || play.plays(player.seat));
  const die = $derived(game.rounds === 0 && !play.rolling ? game.dice[0] : undefined);
  const next = $derived(instruction(play, game));
  const move = $derived(lastMove(play, game));
  const round = $derived(
    game.rounds && phase.type === 'roll_off' ? `${t.round(game.round, game.rounds)}.` : '',
  );

  /** The card being looked at. It is put down when the game moves on. */
  let zoomed: { card: CardId; step: number } | undefined = $state();
  const look = (card: CardId): void => void (zoomed = { card, step });

  let table: HTMLElement | undefined = $state();
  let places: Places = new Map();
  $effect.pre(() => {
    void step;
    untrack(() => table && (places = placesOf(table)));
  });
  $effect(() => {
    void step;
    const stolen = untrack(() => (game.news?.type === 'stole' ? game.news.card : undefined));
    untrack(() => sound.play(play.rolling ? RATTLE : (MOVES[game.news?.type ?? ''] ?? []), 0.12));
    // Either would lay the page out by itself, so both wait for the frame.
    const frame = requestAnimationFrame(() => {
      // On a phone, the piles may have been scrolled away during the last turn.
      if (phase.type === 'choose' && mine) scrollTo({ top: 0 });
      if (table) travel(table, places, stolen);
    });
    return () => cancelAnimationFrame(frame);
  });
</script>

<Banner
  picture={player && !(play.rolling && game.rounds)
    ? player.animal
    : phase.type === 'tell'
      ? 'party-popper'
      : 'game-die'}
  {...play.rolling ? { text: t.rolling, speech: next.speech } : next}
  aside={play.rolling ? undefined : { ...move, text: `${round} ${move.text}`.trim() }}
  silent={play.rolling}
  aloud={mine}
>
  {#if die}
    <span class="die" role="img" aria-label={t.die(die.face)}><Pips face={die.face} /></span>
  {:else if player && game.rules.mode === 'deal' && !play.rolling}
    <span class="round">{t.round(game.round, game.rounds)}</span>
  {/if}
  {#if play.offers('keep').length}
    <button class="pill go" aria-disabled={play.settling} onclick={() => play.act({ type: 'keep' })}>
      <Picture name="thumbs-up" />{t.keep(play.teamPlays)}
    </button>
  {:else if play.offers('roll_all').length && !play.realDie}
    <button class="pill go" aria-disabled={play.settling} onclick={() => play.act({ type: 'roll_all' })}>
      <Picture name="game-die" />{play.offers('roll').length > 1 ? t.rollAll : t.rollMine}
    </button>
  {:else if phase.type === 'tell'}
    <button class="pill go" aria-disabled={play.settling} onclick={() => play.settling || ondone()}>
      {t.toStories}<Mark name="next" />
    </button>
  {/if}
</Banner>

<main
  style:--boards={game.boards.length}
  class={{ draft: game.rules.mode === 'draft', picking: phase.type === 'pick_common' }}
  bind:this={table}
>
  {#if phase.type === 'pick_common'}
    <CommonPicker onlook={look} />
  {:else}
    {#if game.rules.mode === 'draft'}<Market {game} onlook={look} />{/if}
    <Boards {game} onlook={look} />
  {/if}
</main>

{#if zoomed?.step === step}
  <Zoom {game} card={zoomed.card} onclose={() => (zoomed = undefined)} />
{/if}

<style>
  main {
    --least: calc(var(--boards) * 74px - 6px);

    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    align-content: start;
    padding: 8px 0 90px;
  }
  /* With room for it, the whole table is in sight at once: its parts are given a height to fit. */
  @media (min-width: 701px) and (min-height: 560px) {
    main:not(.picking) {
      --bounded: size;

      flex-basis: 0px;
      min-height: 0;
      grid-template-rows: minmax(0, 1fr);
      align-content: stretch;
      padding: 8px;
    }
    main.draft {
      grid-template-rows: minmax(308px, 1fr) minmax(var(--least), 1fr);
    }
  }
  @media (min-width: 900px) and (min-height: 560px) and (orientation: landscape) {
    main.draft {
      grid-template: minmax(var(--least), 1fr) / minmax(0, 1fr) minmax(0, 1fr);
    }
  }
  @media (min-width: 1200px) and (min-height: 560px) and (min-aspect-ratio: 8 / 5) {
    main.draft {
      grid-template-columns: minmax(0, 3fr) minmax(0, 4fr);
    }
  }
  @media (max-width: 700px) {
    .die {
      display: none;
    }
  }
  .die {
    width: 56px;
    height: 56px;
    rotate: -8deg;
    filter: drop-shadow(0 3px 3px #2a254040);
  }
  .round {
    padding: 6px 12px;
    border-radius: 16px;
    font-weight: 700;
    white-space: nowrap;
    background: #fff0b8;
  }
</style>
