<!-- In the gallery: hearing a story, recording it after its turn, and taking its voice out. -->
<script lang="ts">
  import Sheet from '../../builder-kit/Sheet.svelte';
  import type { BuilderBoard } from '../../protocol';
  import Glyph from '../../ui/Glyph.svelte';
  import { usePlay } from '../play.svelte';
  import Listen from './Listen.svelte';
  import { t } from './messages';
  import { records, voicesOn } from './pages';
  import Studio from './Studio.svelte';
  import TakeOut from './TakeOut.svelte';

  const { board }: { board: BuilderBoard } = $props();

  const play = usePlay();
  const { id: story, teller: name } = $derived(play.story(board.seat));
  const voices = $derived(voicesOn(play, board));
  let recording = $state(false);
</script>

{#if story && (voices.length > 0 || records(play, board))}
  <div class="row">
    {#if voices.length > 0}<Listen {story} {voices} label={t.listenTo(name)} />{/if}
    {#if records(play, board)}
      <button class="pill round record" aria-label={t.voiceOf(name)} onclick={() => (recording = true)}>
        <Glyph name="microphone" />
      </button>
    {/if}
    <TakeOut {story} {voices} {name} />
  </div>
{/if}
{#if recording && records(play, board)}
  <Sheet title={t.voiceOf(name)} wide onclose={() => (recording = false)}><Studio {board} /></Sheet>
{/if}

<style>
  .record {
    color: var(--problem);
    font-size: 1.25rem;
  }
</style>
