<!-- One story: the teller's cards fill the screen, and are ticked off as they are used. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import type { BuilderBoard, BuilderView } from '../../protocol';
  import DrawButton from '../drawing/DrawButton.svelte';
  import { fitCards } from '../layout';
  import { spoken as teaching } from '../lesson/spoken';
  import { asking } from '../lesson/telling';
  import { t } from '../messages';
  import Banner from '../parts/Banner.svelte';
  import Picture from '../../builder-kit/Picture.svelte';
  import Space from '../parts/Space.svelte';
  import { usePlay } from '../play.svelte';
  import { asWritten, called, calling, spoken, type Told } from '../spoken';
  import Allow from '../studio/Allow.svelte';
  import { records } from '../studio/pages';
  import Studio from '../studio/Studio.svelte';
  import FeelingCard from './FeelingCard.svelte';
  import Prompt from './Prompt.svelte';
  import { fadingOf, stopsOf } from './stops';
  import StoryCard from './StoryCard.svelte';
  import Unaided from './Unaided.svelte';
  import Writer from './Writer.svelte';

  const { game, board }: { game: BuilderView; board: BuilderBoard } = $props();

  const play = usePlay();
  const player = $derived(play.player(board.seat));
  const mine = $derived(play.plays(board.seat));
  const stops = $derived(stopsOf(board));
  const fading = $derived(fadingOf(board));
  const isModel = $derived(board.telling.type === 'model');
  const next = $derived(stops.findIndex(({ told }) => !told));
  const call = $derived.by((): Told => {
    if (isModel) return asWritten(teaching.model);
    if (!mine) return { text: t.listenTo(player.name), speech: [spoken.listenTo, called(player)] };
    if (board.telling.type === 'invention') return calling(player, t.yourStory);
    const { speech } = asking(player, fading === 'nothing' ? 'unaided' : 'retell');
    return { text: asking(player, 'retell').text, speech };
  });
  const { id: story, text } = $derived(play.story(board.seat));
  const prompts = $derived(play.settings.prompts);
  const mayEnd = $derived(play.offers('end_story').length > 0);
  const recording = $derived(records(play, board));
  const untold = $derived(next < 0 ? stops.length : next);
  /** The card that is being recorded. It runs ahead of the ticks while the connection is lost. */
  let at = $state(0);
  const shown = $derived(recording ? at : untold);
  let lastUntold = 0;
  let page: HTMLElement | undefined = $state();

  $effect.pre(() => {
    at =
      untold < lastUntold
        ? untold
        : Math.max(
            untrack(() => at),
            untold,
          );
    lastUntold = untold;
  });

  async function toggleWriting(): Promise<void> {
    play.writing = !play.writing;
    await tick();
    page?.querySelector('textarea')?.focus();
  }
</script>

<Banner aloud={mine} typing={mine && play.writing} picture={isModel ? 'teacher' : player.animal} {...call}>
  <Allow />
  {#if mine}
    <button class="pill" aria-pressed={play.writing} onclick={toggleWriting}>
      <Picture name="pencil" />{t.write}
    </button>
  {/if}
  <!-- Whoever types may never look at the cards, so they are shown the way out from the start. -->
  {#if mayEnd || (mine && play.writing)}
    <button
      class={['pill', { go: mayEnd, end: mayEnd }]}
      aria-disabled={!mayEnd || play.settling}
      onclick={() => play.act({ type: 'end_story' })}
    >
      <Picture name="clapping-hands" />{t.end}
    </button>
  {/if}
</Banner>

<main class={{ recording, paged: mine ? play.writing : text }}>
  {#if recording}
    <Studio {board} bind:at />
  {:else if fading === 'nothing'}
    <Unaided animal={player.animal} />
  {:else}
    <Space>
      {#snippet children(box)}
        {const fit = $derived(
          box.height === Infinity
            ? { columns: 3, size: Math.min(200, (box.width - 24) / 3) }
            : fitCards(box, stops.length + 1, 12),
        )}
        <ol aria-label={t.story(player.name)} style:--size="{fit.size}px" style:--columns={fit.columns}>
          {#each stops as stop, index (stop.spot)}
            <li>
              <StoryCard {board} {stop} next={index === next} small={fit.size < 140} />
              {#if mine && play.writing && story && stop.card !== undefined}
                <span class="draw"><DrawButton {story} spot={stop.spot} seat={board.seat} /></span>
              {/if}
            </li>
          {/each}
          <li><FeelingCard {game} {board} next={next < 0} /></li>
        </ol>
      {/snippet}
    </Space>
  {/if}
  {#if mine && play.writing}
    <div class="leaf page" bind:this={page}><Writer seat={board.seat} /></div>
  {:else if !mine && text}
    <p class="leaf page typed">{text}</p>
  {/if}
  {#if prompts !== 'none' && fading === 'pictures'}
    <Prompt
      part={stops[shown]?.prompt ?? 'feeling'}
      older={prompts === 'starters'}
      aloud={mine && !isModel}
    />
  {/if}
</main>

<style>
  main {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    align-content: start;
    padding: 14px 10px 90px;
  }
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 12px;
    justify-content: center;
    width: calc((var(--size) + 12px) * var(--columns) - 11px);
  }
  li {
    position: relative;
    width: var(--size);
  }
  .draw {
    position: absolute;
    right: -8px;
    bottom: 20%;
  }
  .page {
    display: grid;
    min-height: 220px;
  }
  .typed {
    font-size: clamp(1.15rem, 1.7vw, 2rem);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .end {
    animation: fabrique-pop 0.4s;
  }
  /* The big button must stay above the thumb's row. */
  @media (max-width: 700px) {
    .recording > :global(section.leaf) {
      padding-block: 4px;
      font-size: 1.18rem;
    }
  }
  @media (min-width: 701px) and (min-height: 560px) {
    main {
      --bounded: size;

      grid-template-rows: minmax(0, 1fr);
      padding-bottom: 10px;
    }
  }
  @media (min-width: 701px) and (min-height: 560px) and (orientation: landscape) {
    .paged {
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    }
  }
</style>
