<!-- Shows everyone that a microphone is live, and reminds the adult of the drafts that wait. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t as listening } from '../../listening/messages';
  import Glyph from '../../ui/Glyph.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { notices } from '../../ui/notices.svelte';
  import Sheet from '../../builder-kit/Sheet.svelte';
  import { usePlay } from '../play.svelte';
  import { t as game } from '../../builder-kit/messages';
  import { t } from './messages';
  import { recorderOf } from './recorder.svelte';

  const play = usePlay();
  const recorder = recorderOf(play);
  const live = $derived(!!recorder.live || !!play.session.listening?.microphones.length);
  const phase = $derived(play.inLobby ? undefined : play.game?.phase);
  const moment = $derived(`${play.number} ${phase?.type} ${phase?.type === 'tell' ? phase.seat : ''}`);
  const waiting = $derived(play.adult && (!phase || phase.type === 'gallery') ? recorder.recordings : []);
  let opened: number | undefined = $state();
  const recording = $derived(recorder.recordings.find(({ id }) => id === opened));

  $effect(() => (play.adult ? untrack(() => recorder.work()) : undefined));
  // A recording ends with its story, so that the next child's voice does not go into it.
  $effect(() => {
    if (moment) untrack(() => recorder.stop());
  });
  $effect(() => {
    const { trouble } = recorder;
    if (trouble && !untrack(() => play.writing)) untrack(() => notices.warn(listening.troubles[trouble]));
  });
</script>

<div role="status">
  {#if live}<div class="live"><p><Glyph name="microphone" />{t.live}</p></div>{/if}
</div>
{#if waiting.length > 0}
  <div class="row waiting">
    <b>{t.waiting}</b>
    {#each waiting as { id, name } (id)}
      <button class="pill" onclick={() => (opened = id)}>{game.draftOf(name)}</button>
    {/each}
    {#if recorder.live}<button class="pill" onclick={() => recorder.stop()}>{t.stop}</button>{/if}
  </div>
{/if}
{#if recording}
  <Sheet title={game.draftOf(recording.name)} onclose={() => (opened = undefined)}>
    <Lazy load={() => import('./Draft.svelte')} props={{ recording }} />
  </Sheet>
{/if}

<style>
  /* A red frame, for those who cannot read yet. */
  .live {
    position: fixed;
    inset: 0;
    z-index: 20;
    border: 4px solid var(--problem);
    pointer-events: none;
  }
  p {
    display: flex;
    gap: 4px;
    align-items: center;
    width: fit-content;
    margin: -4px auto 0;
    padding: 0 14px 1px 10px;
    border-radius: 0 0 12px 12px;
    color: #fff;
    font-size: clamp(0.8rem, 1.2vw, 1.3rem);
    font-weight: 700;
    background: var(--problem);
  }
  .waiting {
    justify-content: center;
    padding: 8px 10px 10px;
    background: #fff6d6;
  }
</style>
