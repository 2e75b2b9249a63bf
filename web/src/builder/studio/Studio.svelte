<!-- A child records their story card by card: one big button, listen, try again, go on. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import Mark from '../../builder-kit/Mark.svelte';
  import Sheet from '../../builder-kit/Sheet.svelte';
  import { isTeam } from '../../builder-kit/teams';
  import { t as listening } from '../../listening/messages';
  import { playback } from '../../listening/playback.svelte';
  import type { Target } from '../../listening/takes';
  import { voicesOf } from '../../listening/voices.svelte';
  import { ENDING } from '../../net/media';
  import type { BuilderBoard } from '../../protocol';
  import Lazy from '../../ui/Lazy.svelte';
  import type { Box } from '../layout';
  import Space from '../parts/Space.svelte';
  import { usePlay } from '../play.svelte';
  import { tickOf } from '../telling/stops';
  import { narrator, voice } from '../voice.svelte';
  import BigButton from './BigButton.svelte';
  import Listen from './Listen.svelte';
  import { t } from './messages';
  import PageCard from './PageCard.svelte';
  import { pagesOf, voicesOn } from './pages';
  import { spoken } from './spoken';
  import Strip from './Strip.svelte';

  /** `at` is the position of the page that is shown. */
  let { board, at = $bindable(0) }: { board: BuilderBoard; at?: number } = $props();

  /** Of quiet, before a child who has not begun is told how. */
  const EXPLAIN_AFTER = 1200;
  const CARD_SHAPE = 252 / 352;

  const play = usePlay();
  const recorder = voicesOf(play.session);
  const story = $derived(play.story(board.seat).id ?? '');
  const name = $derived(play.story(board.seat).teller);
  const pages = $derived(pagesOf(board));
  const page = $derived(pages[at] ?? pages.at(-1) ?? { spot: ENDING });
  const spot = $derived(page.spot);
  const voices = $derived(voicesOn(play, board, [page]));
  const target: Target = $derived({ story, spot, seat: board.seat, name, replace: true });
  const lines = $derived(spoken[isTeam(name) ? 'team' : 'child']);
  const trouble = $derived(recorder.trouble);
  let taught: 'nothing' | 'press' | 'done' = $state('nothing');
  let helping = $state(false);

  onMount(() => {
    voice.microphone = recorder;
    // The next child's voice must not go into this story.
    return () => recorder.stop();
  });
  // Whoever goes on without stopping is cut between the cards, but never over a voice that is there.
  $effect(() => {
    void spot;
    untrack(() => {
      playback.stop();
      recorder.trouble = undefined;
      if (recorder.target && recorder.target.spot !== spot) {
        if (voices.length > 0) recorder.stop();
        else recorder.cut(target);
      }
    });
  });
  $effect(() => {
    if (taught !== 'nothing' || narrator.speaking || voices.length > 0) return;
    const timer = setTimeout(() => ((taught = 'press'), voice.announce(lines.press)), EXPLAIN_AFTER);
    return () => clearTimeout(timer);
  });
  $effect(() => {
    if (!trouble || trouble === 'recording_too_long') return;
    const isSilence = trouble === 'silent' || trouble === 'long_silence';
    untrack(() => voice.announce(isSilence ? lines.silent : lines.trouble));
  });

  function press(): void {
    if (recorder.live) {
      recorder.stop();
      if (taught !== 'done' && page.stop) voice.announce(lines.done);
      taught = 'done';
    } else if (isSecureContext) {
      if (taught === 'nothing') taught = 'press';
      narrator.hush();
      playback.stop();
      void recorder.start(target);
    } else {
      helping = true;
      voice.announce(lines.trouble);
    }
  }

  function goOn(): void {
    const tick = page.stop && !page.stop.told && tickOf(play, page.stop);
    if (tick) play.actAtOnce(tick);
    at++;
  }

  /** Beside the card on a wide screen, and under it on a narrow one. */
  function fit({ width, height }: Box): { wide: boolean; size: number; big: number } {
    const room = height === Infinity ? Math.max(innerHeight - 362, 278) : height;
    const wide = width > Math.max(600, room * 1.3);
    const big = Math.min(wide ? width * 0.17 : room * 0.3, width * 0.3, 200);
    const size = wide
      ? Math.min(room * CARD_SHAPE, width * 0.36)
      : Math.min((room - big - 22) * CARD_SHAPE, width - 140);
    return { wide, size, big };
  }
</script>

<div class="studio">
  {#if pages.length > 1}<Strip {board} {at} onpick={(index) => (at = index)} />{:else}<span></span>{/if}
  <Space>
    {#snippet children(box)}
      {const { wide, size, big } = $derived(fit(box))}
      <div class={['desk', { wide }]} style:--size="{size}px" style:--big="{big}px">
        {#key spot}<PageCard {board} {story} {page} />{/key}
        <div class="controls">
          <span>
            {#if voices.length > 0 && !recorder.live}<Listen {story} {voices} label={t.listen} />{/if}
          </span>
          <BigButton {recorder} again={voices.length > 0} onclick={press} />
          <span>
            {#if page.stop}
              <button
                class={['pill round next', { green: voices.length > 0 }]}
                aria-label={t.next}
                onclick={goOn}
              >
                <Mark name="next" size="50%" />
              </button>
            {/if}
          </span>
        </div>
      </div>
    {/snippet}
  </Space>
  {#if trouble || recorder.unsaved}
    <p class="alert" role="alert">{trouble ? listening.troubles[trouble] : listening.unsaved}</p>
  {/if}
</div>
{#if helping}
  <Sheet title={t.record} onclose={() => (helping = false)}>
    <p>{t.insecure}</p>
    <Lazy load={() => import('../../shelf/SecureMicrophone.svelte')} props={{}} />
  </Sheet>
{/if}

<style>
  .studio {
    display: grid;
    position: relative;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 14px;
    min-height: 0;
  }
  .desk {
    --side: max(56px, var(--big) * 0.58);

    display: flex;
    flex-direction: column;
    gap: 16px;
    align-items: center;
  }
  .wide {
    flex-direction: row;
    gap: calc(var(--big) * 0.25);
  }
  .controls {
    display: grid;
    grid-template-columns: var(--side) auto var(--side);
    gap: calc(var(--big) * 0.2);
    align-items: center;
  }
  .next {
    width: var(--side);
    height: var(--side);
    border-radius: 50%;
  }
  /* Over the small cards: anywhere else, it would push the big button off a phone's screen. */
  .alert {
    position: absolute;
    z-index: 2;
    top: -4px;
    justify-self: center;
    max-width: 100%;
    pointer-events: none;
  }
</style>
