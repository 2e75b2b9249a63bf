<!-- The story's cards in small, with a microphone on those that have a voice. -->
<script lang="ts">
  import Pictogram from '../../builder-kit/Pictogram.svelte';
  import type { BuilderBoard } from '../../protocol';
  import Glyph from '../../ui/Glyph.svelte';
  import { common } from '../../i18n/messages';
  import Face from '../parts/Face.svelte';
  import { usePlay } from '../play.svelte';
  import StopFace from '../telling/StopFace.svelte';
  import { nameOf } from '../telling/stops';
  import { t } from './messages';
  import { pagesOf, voicesOn } from './pages';

  const { board, at, onpick }: { board: BuilderBoard; at: number; onpick: (at: number) => void } = $props();

  const play = usePlay();
  const feeling = $derived(board.feeling?.type === 'picture' ? board.feeling.card : undefined);
</script>

<ol aria-label={t.pages} data-repeats>
  {#each pagesOf(board) as page, index (page.spot)}
    {const { stop } = $derived(page)}
    {const ending = $derived(feeling === undefined ? common.kinds.feeling : play.label(feeling))}
    {const label = $derived(stop ? nameOf(play, board, stop) : ending)}
    {const voiced = $derived(voicesOn(play, board, [page]).length > 0)}
    <li>
      <button
        aria-label={voiced ? t.recorded(label) : label}
        aria-current={index === at ? 'step' : undefined}
        onclick={() => onpick(index)}
      >
        {#if stop}
          <StopFace {board} {stop} tile />
        {:else if feeling === undefined}
          <span class="blank"><Pictogram kind="feeling" size="70%" /></span>
        {:else}
          <Face card={feeling} tile />
        {/if}
        {#if voiced}<span class="voiced"><Glyph name="microphone" /></span>{/if}
      </button>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    gap: clamp(6px, 1.2vw, 16px);
    justify-content: center;
    width: 100%;
  }
  li {
    flex: 0 1 clamp(56px, 10vh, 120px);
    min-width: 0;
  }
  button {
    display: block;
    position: relative;
    width: 100%;
    border-radius: 13%;
  }
  [aria-current] {
    box-shadow: var(--halo);
  }
  .blank {
    display: grid;
    place-items: center;
    aspect-ratio: 1;
    border: 3px dashed var(--feeling);
    border-radius: inherit;
    background: #fff;
  }
  .voiced {
    display: grid;
    position: absolute;
    right: -5px;
    bottom: -7px;
    padding: 2px;
    border: 2px solid #fff;
    border-radius: 50%;
    color: #fff;
    font-size: clamp(0.7rem, 1.7vh, 1.2rem);
    background: var(--place);
    animation: fabrique-pop 0.3s;
  }
</style>
