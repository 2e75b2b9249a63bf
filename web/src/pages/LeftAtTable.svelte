<!-- What this browser still holds for a table that will not have it. The table may come back. -->
<script lang="ts">
  import { draftedStories } from '../builder-kit/drafts/stored';
  import UnsavedStories from '../builder-kit/drafts/UnsavedStories.svelte';
  import Leftovers from '../drafts/Leftovers.svelte';
  import { t } from '../drafts/messages';
  import UnsavedWords from '../drafts/UnsavedWords.svelte';
  import UnsentDrawings from '../drawing/UnsentDrawings.svelte';
  import {
    deleteRecording,
    isDeleted,
    type Recording,
    storedRecordings,
    storedSound,
    wordsOf,
  } from '../listening/recordings';
  import WaitingTakes from '../listening/WaitingTakes.svelte';
  import { wav, wavName } from '../listening/wav';
  import type { Code } from '../protocol';
  import { saveFile } from '../ui/files';
  import { turns } from '../tale/typed/turns';

  const { code }: { code: Code } = $props();

  let stored: Recording[] = $state.raw([]);
  const recordings = $derived(
    stored.filter((recording) => recording.table === code && !isDeleted(recording)),
  );
  const sentence = $derived(turns.get(code)?.open.trim());

  storedRecordings().then(
    (all) => (stored = all),
    () => undefined,
  );

  async function download(recording: Recording): Promise<void> {
    saveFile(wav(await storedSound(recording.id)), wavName(recording));
  }
</script>

<UnsavedStories stories={draftedStories().filter(({ table }) => table === code)} />
<Leftovers place={code} title={t.notSent} />
{#if sentence}<UnsavedWords
    title={t.notSent}
    text={sentence}
    ondiscard={() => turns.set(code, undefined)}
  />{/if}
<WaitingTakes {code} />
<UnsentDrawings {code} />
{#each recordings as recording (recording.id)}
  <UnsavedWords
    title={t.recorded(recording.name)}
    text={wordsOf(recording)}
    about={recording.about}
    ondiscard={() => deleteRecording(recording)}
  >
    <button class="action" onclick={() => download(recording)}>{t.sound}</button>
  </UnsavedWords>
{/each}
