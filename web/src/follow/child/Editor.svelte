<!-- The transcript, an utterance to a row. Every change is saved as it is made. -->
<script lang="ts">
  import Careful from '../../builder-kit/Careful.svelte';
  import Outcome from '../../shelf/Outcome.svelte';
  import { t as unsent } from '../unsent/messages';
  import Waiting from '../unsent/Waiting.svelte';
  import type { Desk } from './desk.svelte';
  import { t } from './messages';
  import Utterances from './Utterances.svelte';

  const { desk }: { desk: Desk } = $props();

  const id = $props.id();
  const isEmpty = $derived(desk.utterances.length === 0);
</script>

{#if !isEmpty}<Utterances {desk} />{/if}
{#if desk.added}<p class="told added">{desk.added}</p>{/if}
<div>
  <label for={id}>{isEmpty ? t.writeIt : t.writeMore}</label>
  <div class="row more">
    <textarea
      {id}
      rows={isEmpty ? 5 : 1}
      lang={desk.story?.transcript.lang}
      spellcheck="false"
      bind:value={() => desk.draft, (text) => desk.type(text)}></textarea>
    <button class="pill" disabled={!desk.draft.trim()} onclick={() => desk.add()}>{t.add}</button>
  </div>
</div>
<Outcome task={{ trouble: desk.trouble }} />
<Waiting waiting={desk.unsaved} refusal={desk.refusal} />
<div class="row">
  {#if desk.refusal}
    <button class="pill" onclick={() => desk.insist()}>{t.saveAgain}</button>
    <Careful label={unsent.giveUp} warning={unsent.giveUpSure} onconfirm={() => desk.giveUp()} />
  {/if}
  <button class="pill" disabled={desk.past.length === 0} data-repeats onclick={() => desk.undo()}>
    {t.undo}
  </button>
  {#if desk.story?.corrected && desk.story.has_original}
    <Careful label={t.restore} warning={t.restoreSure} onconfirm={() => desk.restore()} />
  {/if}
  <span class="hint" role="status">{desk.past.length > 0 && !desk.unsaved ? t.saved : ''}</span>
</div>

<style>
  .added {
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
  label {
    font-weight: 700;
  }
  .row.more {
    flex-wrap: nowrap;
    align-items: end;
  }
  textarea {
    resize: vertical;
  }
</style>
