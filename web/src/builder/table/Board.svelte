<script lang="ts">
  import type { BuilderBoard, BuilderView, CardId } from '../../protocol';
  import { CARD_RATIO } from '../../ui/art';
  import { categoryOfSlot } from '../categories';
  import type { BoardsFit } from '../layout';
  import { t } from '../messages';
  import Picture from '../../builder-kit/Picture.svelte';
  import Slot from '../parts/Slot.svelte';
  import { usePlay } from '../play.svelte';
  import BoardDie from './BoardDie.svelte';
  import TableCard from './TableCard.svelte';

  interface Props {
    game: BuilderView;
    board: BuilderBoard;
    fit: BoardsFit;
    onlook: (card: CardId) => void;
  }
  const { game, board, fit, onlook }: Props = $props();

  const play = usePlay();
  const player = $derived(play.player(board.seat));
  const { phase, news } = $derived(game);
  const active = $derived(
    (phase.type === 'roll' || phase.type === 'choose') &&
      phase.seat === board.seat &&
      !(play.rolling && game.rounds),
  );
  const wanted = $derived(active && !play.rolling && phase.type === 'choose' ? phase.category : undefined);
  const height = $derived((fit.tiles ? fit.size : fit.size * CARD_RATIO) / fit.nameScale);
  /** Beside the cards a name has little width, and teams' names often differ only in their last word. */
  const lines = $derived(fit.nameBeside && /[\s-]/.test(player.name) ? (height < 100 ? 2 : 3) : 1);
  /** The animal takes it well when a card leaves. */
  const remark = $derived.by(() => {
    if (news?.type === 'stole' && news.from === board.seat) return t.giggles[news.card % t.giggles.length];
    return news?.type === 'traded' && news.with === board.seat ? t.surprise : undefined;
  });
</script>

<div
  class={['board', { active, beside: fit.nameBeside }]}
  style:padding="{fit.padding}px"
  style:--name="{fit.nameScale}px"
  style:--per-row={fit.perRow}
  role="group"
  aria-label={t.board(player.name)}
>
  <div class="name">
    <span class={{ giggling: remark }}>
      <Picture
        name={player.animal}
        size={fit.nameBeside ? Math.min(64, height - 6 - 15 * lines) * fit.nameScale : 36 * fit.nameScale}
      />
    </span>
    <b class={{ wraps: lines > 1 }} style:--lines={lines}>{player.name}</b>
    {#if remark}{#key game.step}<span class="remark" aria-hidden="true">{remark}</span>{/key}{/if}
  </div>
  <div class="slots">
    {#each board.slots as card, slot (card ?? `gap ${slot}`)}
      {#if card === null}
        {const kind = $derived(categoryOfSlot(board, slot))}
        <Slot {kind} tile={fit.tiles} wanted={wanted === kind || wanted === null} />
      {:else}
        <TableCard {game} {card} tile={fit.tiles} own={active} {onlook} />
      {/if}
    {/each}
  </div>
  {#if game.rounds}<BoardDie {game} seat={board.seat} size={48 * fit.nameScale} />{/if}
</div>

<style>
  .board {
    display: grid;
    position: relative;
    border-radius: 16px;
    background: var(--page);
    box-shadow: var(--lift);
    transition: background 0.3s;
  }
  .active {
    background: var(--lit);
    box-shadow: 0 0 0 3px #d99a00;
  }
  .name {
    display: flex;
    position: relative;
    gap: 8px;
    align-items: center;
    height: calc(40 * var(--name));
    padding-bottom: 4px;
    font-size: calc(21 * var(--name));
    contain: inline-size;
  }
  b {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .wraps {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: var(--lines);
    line-clamp: var(--lines);
    font-size: 0.9em;
    line-height: 1.2;
    text-align: center;
    white-space: normal;
  }
  .beside {
    grid-template-columns: calc(76 * var(--name)) auto;
  }
  .beside .name {
    flex-direction: column;
    gap: 0;
    justify-content: center;
    height: auto;
    padding: 0 4px 0 0;
    font-size: calc(14.5 * var(--name));
  }
  .slots {
    display: grid;
    grid-template-columns: repeat(var(--per-row), auto);
    gap: 3px;
  }
  .active .name > span:first-child {
    animation: fabrique-bob 1.2s ease-in-out infinite;
  }
  .board .name > span.giggling {
    animation: fabrique-bob 0.22s 10;
  }
  .remark {
    position: absolute;
    top: -6px;
    left: calc(56 * var(--name));
    z-index: 7;
    padding: 4px 14px;
    border: 2px solid var(--pen);
    border-radius: 18px 18px 18px 2px;
    font-size: calc(19 * var(--name));
    font-weight: 700;
    white-space: nowrap;
    background: #fff;
    opacity: 0;
    pointer-events: none;
    animation: remark 3.5s;
  }
  @keyframes remark {
    8%,
    90% {
      opacity: 1;
    }
  }
</style>
