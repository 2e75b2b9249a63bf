<!-- A story's recordings, one by one, and the way to add one that was made elsewhere. -->
<script lang="ts">
  import Careful from '../../builder-kit/Careful.svelte';
  import { locale } from '../../i18n/locale.svelte';
  import { removeMedium, WHOLE } from '../../net/media';
  import type { MediumId, StoryId, VoicedPage } from '../../protocol';
  import { changeMedia } from '../../shelf/media';
  import Outcome from '../../shelf/Outcome.svelte';
  import { Task } from '../../shelf/task.svelte';
  import VoiceNote from '../../shelf/voice-note/VoiceNote.svelte';
  import type { Heard } from './heard.svelte';
  import { clock, t } from './messages';

  const { story, heard, onchange }: { story: StoryId; heard: Heard; onchange: () => void } = $props();

  const id = $props.id();
  const removal = new Task();
  const voices = $derived(heard.pages.flatMap((page) => page.voices.map((voice) => ({ ...voice, page }))));
  let spot = $state(WHOLE);

  const nameOf = ({ card }: VoicedPage): string => card?.label[locale.lang] ?? t.whole;

  function changed(): void {
    void heard.load();
    onchange();
  }

  function remove(voice: MediumId): void {
    void removal.run(() => changeMedia(story, (home) => removeMedium(home, voice)), changed);
  }
</script>

{#if heard.pages.length > 0}
  <details>
    <summary>{t.recordings(voices.length)}</summary>
    <div class="stack">
      <div class="row">
        <label for={id}>{t.page}</label>
        <select {id} bind:value={spot}>
          {#each heard.pages as page (page.spot)}<option value={page.spot}>{nameOf(page)}</option>{/each}
        </select>
        <VoiceNote {story} {spot} {changed} />
      </div>
      {#if voices.length > 0}
        <ul class="stack">
          {#each voices as { id, page, millis } (id)}
            <li class="row">
              <span><b>{nameOf(page)}</b> · {clock(millis)}</span>
              <Careful label={t.remove} warning={t.removeSure} onconfirm={() => remove(id)} />
            </li>
          {/each}
        </ul>
      {/if}
      <Outcome task={removal} />
    </div>
  </details>
{/if}

<style>
  summary {
    padding-block: 8px;
    font-weight: 700;
    cursor: pointer;
  }
  li.row {
    flex-wrap: nowrap;
    justify-content: space-between;
    overflow-wrap: anywhere;
  }
  .row select {
    flex: 1 1 10rem;
    width: auto;
    min-width: 0;
  }
</style>
