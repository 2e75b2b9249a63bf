<!-- What the model made of one recording. It joins the story only when the adult says that it is corrected. -->
<script lang="ts">
  import { addToStory } from '../../builder-kit/drafts/deliver';
  import { withParagraph } from '../../builder-kit/drafts/draft';
  import { isGone } from '../../builder-kit/drafts/visit';
  import { common } from '../../i18n/messages';
  import { explain, type Trouble } from '../../i18n/problems';
  import { t as listening } from '../../listening/messages';
  import ModelSetup from '../../listening/ModelSetup.svelte';
  import { SAMPLE_RATE } from '../../listening/resampler';
  import { usePlay } from '../play.svelte';
  import { t } from './messages';
  import Passages from './Passages.svelte';
  import { drafterOf } from './drafter.svelte';
  import { deleteRecording, type Recording, wordsOf } from '../../listening/recordings';
  import { wav, wavName } from '../../listening/wav';

  const { recording }: { recording: Recording } = $props();
  const id = $props.id();

  const play = usePlay();
  const drafter = drafterOf(play);
  const { library } = drafter;
  const { samples, written, finished } = $derived(recording);
  const seconds = $derived(Math.floor(samples / SAMPLE_RATE));
  const text = $derived(wordsOf(recording));
  let url: string | undefined = $state();
  let discarding = $state(false);
  let copied = $state(false);
  let adding = $state(false);
  let trouble: Trouble | undefined = $state.raw();

  $effect(() => {
    const made = library.sound(recording).then(
      (frames) => (url = URL.createObjectURL(wav(frames))),
      () => undefined,
    );
    return () => void made.then((old) => old && URL.revokeObjectURL(old));
  });

  async function accept(): Promise<void> {
    if (adding) return;
    // The sheet may be closed, with its props, before the story answers.
    const accepted = recording;
    if (drafter.isCurrent(accepted)) {
      const story = play.story(accepted.seat);
      play.drafts.type(story, withParagraph(play.drafts.text(story), text));
      void play.drafts.flush();
    } else {
      [adding, trouble] = [true, undefined];
      trouble = await addToStory(accepted, text);
      adding = false;
    }
    if (!trouble) deleteRecording(accepted);
  }
</script>

<section class="stack" aria-labelledby={id}>
  <header>
    <h3 {id}>{t.draft}</h3>
    <b role="timer">{Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}</b>
  </header>
  <p class="hint">{t.caution}</p>
  <Passages {recording} {url} onchange={() => library.save(recording)} />
  {#if finished}
    {#if recording.phrases.length === 0}<p>{t.nothing}</p>{/if}
  {:else if drafter.fault}
    <p class="alert" role="alert">{listening.troubles[drafter.fault]}</p>
    {#if drafter.fault.startsWith('model_')}
      <ModelSetup session={play.session} button="pill" onready={() => (drafter.fault = undefined)} />
    {:else}
      <button class="pill" onclick={() => (drafter.fault = undefined)}>{common.retry}</button>
    {/if}
  {:else}
    <p class="hint">{t.writing(Math.floor((100 * written) / samples))}</p>
  {/if}
  {#if library.unsaved}<p class="alert" role="alert">{t.unsaved}</p>{/if}
  {#if discarding}
    <div class="alert row" role="alert">
      <p>{recording.voiced ? t.discardWords : t.discardSure}</p>
      <button class="pill" onclick={() => (discarding = false)}>{common.cancel}</button>
      <button class="pill" onclick={() => deleteRecording(recording)}>{t.discard}</button>
    </div>
  {:else}
    {#if isGone(trouble)}
      <p class="alert" role="alert">{t.storyGone}</p>
      <button class="pill" onclick={() => navigator.clipboard.writeText(text).then(() => (copied = true))}>
        {copied ? t.copied : t.copy}
      </button>
    {:else if text && (finished || drafter.fault)}
      {#if trouble}<p class="alert" role="alert">{explain(trouble)}</p>{/if}
      <button class="pill green" aria-busy={adding} onclick={accept}>{t.accept}</button>
    {/if}
    <div class="row">
      {#if url}<a class="pill" href={url} download={wavName(recording)}>{t.download}</a>{/if}
      <button class="pill" onclick={() => (discarding = true)}>{t.discard}</button>
    </div>
    <p class="hint">{recording.voiced ? t.voiceStays : t.kept}</p>
  {/if}
</section>

<style>
  section {
    --trouble: var(--problem);

    gap: 10px;
    padding: 12px;
    border: 3px dashed var(--honey);
    border-radius: 18px;
    background: #fff6d6;
  }
  header {
    display: flex;
    gap: 10px;
    align-items: baseline;
    justify-content: space-between;
  }
</style>
