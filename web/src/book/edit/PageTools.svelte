<!-- What a book's owner can do to one page's voice and drawing. Each is done at once, apart from the corrections. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { common } from '../../i18n/messages';
  import type { Answer } from '../../net/api';
  import type { BookPage, MediumKind, Spot, StoryId } from '../../protocol';
  import { ask } from '../../shelf/api';
  import Outcome from '../../shelf/Outcome.svelte';
  import { Task } from '../../shelf/task.svelte';
  import VoiceNote from '../../shelf/voice-note/VoiceNote.svelte';
  import { notices } from '../../ui/notices.svelte';
  import { Recital } from '../leaves/recital.js';
  import type { Media } from '../media.svelte';
  import { t } from '../messages';
  import DrawPage from './DrawPage.svelte';

  interface Props {
    story: StoryId;
    /** Where a voice or a drawing is put, for this page. */
    spot: Spot;
    page: BookPage;
    media: Media;
    /** Has the book loaded again. */
    changed: () => void;
  }

  const { story, spot, page, media, changed }: Props = $props();

  const task = new Task();
  let playing = $state(false);
  let doubting: MediumKind | undefined = $state();
  let recital: Recital | undefined;

  const ids = $derived({
    voice: page.voices,
    drawing: page.pictures.flatMap((picture) => ('drawing' in picture ? [picture.drawing] : [])),
  });

  function hear(): void {
    recital ??= new Recital(new Audio(), {
      pages: () => [{ rest: 0, clips: ids.voice.map((voice) => ({ voice, from: 0, to: Infinity })) }],
      source: (voice) => media.voice(voice),
      show: (_, reading) => void (playing = reading),
      failed: () => notices.warn(t.voiceFailed),
    });
    recital.toggle();
  }

  onDestroy(() => untrack(() => recital?.pause()));

  async function remove(kind: MediumKind): Promise<Answer<unknown>> {
    recital?.pause();
    let answer: Answer<unknown> = { value: null };
    for (const id of ids[kind])
      if (!answer.trouble) answer = await ask('DELETE', `shelf/media/${story}/${id}`);
    doubting = undefined;
    changed();
    return answer;
  }
</script>

<div class="wrapping" data-spot={spot}>
  {#if doubting}
    {const kind = $derived(doubting)}
    <p role="alert">{t.forGood}</p>
    <button class="link" {@attach (button) => button.focus()} onclick={() => (doubting = undefined)}>
      {common.cancel}
    </button>
    <button class="button alarm" aria-busy={task.busy} onclick={() => task.run(() => remove(kind))}>
      {t.erase}
    </button>
  {:else}
    {#if ids.voice.length > 0}
      <button class="link" onclick={hear}>{playing ? t.stop : t.hear}</button>
      <button class="link" onclick={() => (doubting = 'voice')}>{t.removeVoice}</button>
    {/if}
    <VoiceNote {story} {spot} {changed} look="link" />
    <DrawPage {story} {spot} drawn={ids.drawing[0]} {changed} />
    {#if ids.drawing.length > 0}
      <button class="link" onclick={() => (doubting = 'drawing')}>{t.removeDrawing}</button>
    {/if}
  {/if}
</div>
<Outcome {task} />

<style>
  .wrapping {
    gap: 0 1rem;
  }
</style>
