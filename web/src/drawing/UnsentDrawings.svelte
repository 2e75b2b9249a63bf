<!-- The pages that their table will not have. They stay on this device until someone acts. -->
<script lang="ts">
  import UnsavedWords from '../drafts/UnsavedWords.svelte';
  import { common } from '../i18n/messages';
  import { explain } from '../i18n/problems';
  import type { Code } from '../protocol';
  import { saveFile } from '../ui/files';
  import type { Drawing } from './drawing';
  import { t } from './messages';
  import { pictureOf } from './paint';
  import { sending } from './sending.svelte';
  import { drawings } from './stored';

  const { code }: { code: Code } = $props();

  function sendAgain(name: string): void {
    drawings.noteRefusal(name, undefined);
    void sending.send();
  }

  async function download(drawing: Drawing): Promise<void> {
    const picture = await pictureOf(drawing);
    if (picture) saveFile(picture, t.fileName);
  }
</script>

{#each [...drawings.refusals] as [name, trouble] (name)}
  {const draft = $derived(drawings.get(name))}
  {#if draft?.to?.table === code}
    <UnsavedWords
      title={t.unsent}
      reason={trouble.code === 'shelf' ? t.full : explain(trouble)}
      text=""
      about={draft.about}
      ondiscard={() => drawings.set(name, undefined)}
    >
      <button class="action" onclick={() => sendAgain(name)}>{common.retry}</button>
      <button class="action" onclick={() => download(draft.drawing)}>{t.download}</button>
    </UnsavedWords>
  {/if}
{/each}
