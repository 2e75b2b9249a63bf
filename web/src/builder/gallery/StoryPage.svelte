<script lang="ts">
  import type { BuilderAction, BuilderBoard } from '../../protocol';
  import { t as teaching } from '../lesson/messages';
  import Lazy from '../../ui/Lazy.svelte';
  import { t } from '../messages';
  import Face from '../parts/Face.svelte';
  import FeelingFace from '../parts/FeelingFace.svelte';
  import Picture from '../../builder-kit/Picture.svelte';
  import Sheet from '../../builder-kit/Sheet.svelte';
  import Speak from '../parts/Speak.svelte';
  import { usePlay } from '../play.svelte';
  import StoryVoice from '../studio/StoryVoice.svelte';
  import Writer from '../telling/Writer.svelte';

  const { board, best, vote }: { board: BuilderBoard; best: boolean; vote: BuilderAction | undefined } =
    $props();

  const play = usePlay();
  const cards = $derived(board.slots.filter((card) => card !== null));
  const { teller, text } = $derived(play.story(board.seat));
  const { telling } = $derived(board);
  const title = $derived(telling.type === 'model' ? teaching.modelStory : t.story(teller));
  const labels = $derived([
    ...cards.map((card) => play.label(card)),
    ...(board.feeling ? [play.feeling(board.feeling)] : []),
  ]);
  let writing = $state(false);
</script>

{#snippet strip()}
  <div
    class="cards"
    role="img"
    aria-label={labels.join(', ')}
    style:--count={cards.length + 1}
    style:--half={Math.ceil((cards.length + 1) / 2)}
  >
    {#each cards as card (card)}<span><Face {card} tile={telling.type === 'retelling'} /></span>{/each}
    {#if board.feeling}<span><FeelingFace feeling={board.feeling} /></span>{/if}
  </div>
{/snippet}

<article class={['leaf stack', { best }]} aria-label={title}>
  <header class="row">
    <Picture name={telling.type === 'model' ? 'teacher' : play.player(board.seat).animal} size={52} />
    <h2>{title}</h2>
    {#if best}<b class="row"><Picture name="sparkling-heart" />{t.best}</b>{/if}
    {#if vote}
      <button
        class="pill go"
        aria-label={t.voteFor(teller)}
        aria-disabled={play.settling}
        onclick={() => play.act(vote)}
      >
        <Picture name="sparkling-heart" />{t.thisOne}
      </button>
    {:else}
      {#if text || board.line.length === 0}<Speak
          text={text || labels.join('. ')}
          speech={{ own: text, otherwise: labels }}
        />{/if}
      {#if play.plays(board.seat)}
        <button class="pill round" aria-label={t.writeStory(teller)} onclick={() => (writing = true)}>
          <Picture name="pencil" />
        </button>
      {/if}
    {/if}
  </header>
  {@render strip()}
  {#if board.line.length > 0}<Lazy
      load={() => import('../pointing/Told.svelte')}
      props={{ line: board.line }}
    />{/if}
  {#if board.feeling?.type === 'named' && board.feeling.words}
    <p class="text">{t.atTheEnd} <strong>{board.feeling.words}</strong></p>
  {/if}
  <StoryVoice {board} />
  {#if text}<p class="text">{text}</p>{:else if board.story === 'skipped'}<p class="hint">{t.notTold}</p>{/if}
  {#if telling.type === 'model' && play.leads && play.game?.phase.type === 'gallery'}
    <div>
      <button class="pill" onclick={() => play.send({ type: 'retell', seat: board.seat })}>
        <Picture name="parrot" />{teaching.retellIt}
      </button>
    </div>
  {/if}
</article>

{#if writing}
  <Sheet {title} wide onclose={() => (writing = false)}>
    {@render strip()}
    <Writer seat={board.seat} />
  </Sheet>
{/if}

<style>
  article {
    animation: fabrique-pop 0.5s;
  }
  .best {
    box-shadow:
      0 0 0 5px var(--sun),
      var(--lift);
  }
  header {
    min-height: 64px;
  }
  h2 {
    flex: 1;
    font-size: clamp(1.2rem, 2.2vw, 2rem);
    overflow-wrap: anywhere;
    min-width: 7em;
  }
  b {
    padding: 6px 14px;
    border-radius: 24px;
    background: var(--sun);
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(var(--count), 1fr);
    gap: 8px;
    align-items: center;
  }
  .cards span {
    rotate: -1.5deg;
  }
  .cards span:nth-child(even) {
    rotate: 1.5deg;
  }
  .text {
    font-size: clamp(1.15rem, 1.5vw, 1.7rem);
    line-height: 1.5;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  @media (max-width: 600px) {
    .cards {
      grid-template-columns: repeat(var(--half), 1fr);
    }
  }
</style>
