<!-- The card that is being told, large. A tap says its name. -->
<script lang="ts">
  import Mark from '../../builder-kit/Mark.svelte';
  import Picture from '../../builder-kit/Picture.svelte';
  import { voicesOf } from '../../listening/voices.svelte';
  import { WHOLE } from '../../net/media';
  import type { BuilderBoard, StoryId } from '../../protocol';
  import DrawButton from '../drawing/DrawButton.svelte';
  import { t } from '../messages';
  import { usePlay } from '../play.svelte';
  import FeelingCard from '../telling/FeelingCard.svelte';
  import StopFace from '../telling/StopFace.svelte';
  import { nameOf } from '../telling/stops';
  import { narrator } from '../voice.svelte';
  import { type Page, voicesOn } from './pages';
  import TakeOut from './TakeOut.svelte';

  const { board, story, page }: { board: BuilderBoard; story: StoryId; page: Page } = $props();

  const play = usePlay();
  const recorder = voicesOf(play.session);
  const { stop } = $derived(page);
  const card = $derived(stop?.card);
  const tryFirst = $derived(play.offers('try_first').find((offer) => offer.card === card));
  const attempt = $derived(['failure', 'success'].indexOf(stop?.prompt ?? ''));
</script>

<div class="page">
  {#if stop}
    {const name = $derived(nameOf(play, board, stop))}
    <button class="card" aria-label={t.listen(name)} onclick={() => recorder.live || narrator.say(name)}>
      <StopFace {board} {stop} />
    </button>
  {:else if page.spot === WHOLE}
    <Picture name={play.player(board.seat).animal} size="var(--size)" />
  {:else if play.game}
    <FeelingCard game={play.game} {board} next />
  {/if}
  {#if attempt >= 0}
    <b class="pill attempt">
      <Picture name={attempt === 0 ? 'cross-mark' : 'glowing-star'} size="1.2em" />
      {attempt === 0 ? t.fails : t.works}
    </b>
  {/if}
  {#if !recorder.live}
    <div class="side">
      <TakeOut {story} voices={voicesOn(play, board, [page])} name={play.story(board.seat).teller} />
      {#if tryFirst}
        <button class="pill round" aria-label={t.swap} onclick={() => play.act(tryFirst)}>
          <Mark name="swap" />
        </button>
      {/if}
    </div>
    {#if !stop || card !== undefined}
      <span class="draw"><DrawButton {story} spot={page.spot} seat={board.seat} /></span>
    {/if}
  {/if}
</div>

<style>
  .page {
    position: relative;
    width: var(--size);
    animation: fabrique-pop 0.4s;
  }
  .card {
    display: block;
    width: 100%;
    border-radius: 9% / 6.5%;
    box-shadow: var(--lift);
  }
  .attempt {
    position: absolute;
    inset: auto 2% 22%;
    min-height: 0;
    padding: 0.15em;
    font-size: calc(var(--size) * 0.09);
    pointer-events: none;
  }
  .side {
    display: grid;
    position: absolute;
    top: 0;
    right: calc(100% + 8px);
    gap: 10px;
  }
  .draw {
    position: absolute;
    top: 0;
    right: -64px;
  }
</style>
