<!-- The takes that their table will not have. They stay on this device until someone acts. -->
<script lang="ts">
  import { t as drafts } from '../drafts/messages';
  import UnsavedWords from '../drafts/UnsavedWords.svelte';
  import { explain, type Trouble } from '../i18n/problems';
  import type { Code } from '../protocol';
  import { saveFile } from '../ui/files';
  import { t } from './messages';
  import { outbox } from './outbox.svelte';
  import type { Take } from './takes';
  import { wav, wavName } from './wav';

  const { code }: { code: Code } = $props();

  const waiting = $derived(outbox.takes.filter(({ id, table }) => table === code && outbox.refusals[id]));
  /** An evening's worth would fill the screen, so each teller's go together. */
  const tellers = $derived(
    waiting.filter((take, at) => waiting.findIndex((other) => isAlike(other, take)) === at),
  );

  function isAlike(one: Take, other: Take): boolean {
    return one.story === other.story && one.seat === other.seat;
  }

  function why(trouble: Trouble): string {
    if (trouble.code !== 'shelf') return explain(trouble);
    return trouble.refusal.code.endsWith('_full') ? t.full : explain({ code: 'storage_failed' });
  }

  async function download(first: Take, all: Take[]): Promise<void> {
    const sounds = await Promise.all(all.map((take) => outbox.sound(take)));
    saveFile(wav(sounds.flat()), wavName(first));
  }
</script>

{#each tellers as first (first.id)}
  {const all = $derived(waiting.filter((take) => isAlike(take, first)))}
  {const refusal = $derived(outbox.refusals[first.id])}
  <UnsavedWords
    title={t.waiting(first.name)}
    reason={refusal && why(refusal.trouble)}
    text=""
    about={[first.story]}
    ondiscard={() => all.forEach((take) => outbox.discard(take))}
  >
    <button class="action" onclick={() => all.forEach((take) => outbox.sendAgain(take))}>{t.again}</button>
    <button class="action" onclick={() => download(first, all)}>{drafts.sound}</button>
  </UnsavedWords>
{/each}
