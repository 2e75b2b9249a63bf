<!-- Draws one page of a book, starting from its drawing if it has one. -->
<script lang="ts">
  import { BLANK, type Drawing } from '../../drawing/drawing';
  import { t } from '../../drawing/messages';
  import { asBackdrop } from '../../drawing/pictures';
  import { drawings, pageDraft } from '../../drawing/stored';
  import type { Answer } from '../../net/api';
  import type { Spot, StoryId } from '../../protocol';
  import { newMediumId } from '../../net/media';
  import { fetchFile, put } from '../../shelf/api';
  import DrawDialog from '../../shelf/DrawDialog.svelte';
  import Outcome from '../../shelf/Outcome.svelte';
  import { Task } from '../../shelf/task.svelte';

  interface Props {
    story: StoryId;
    spot: Spot;
    /** The id of the one that it has. */
    drawn: string | undefined;
    changed: () => void;
  }
  const { story, spot, drawn, changed }: Props = $props();

  const task = new Task();
  const draft = $derived(pageDraft(story, spot));
  let start: Drawing | undefined = $state.raw();

  async function startingPoint(): Promise<Answer<Drawing>> {
    if (!drawn) return { value: BLANK };
    const { value, trouble } = await fetchFile(`shelf/media/${story}/${drawn}`);
    return trouble ? { trouble } : { value: { backdrop: await asBackdrop(value.file), marks: [] } };
  }

  async function save(picture: Blob): Promise<Answer<unknown>> {
    const placing = new URLSearchParams({ kind: 'drawing', spot });
    const answer = await put('PUT', `shelf/media/${story}/${newMediumId()}?${placing}`, picture);
    if (answer.trouble) return answer;
    drawings.set(draft, undefined);
    changed();
    return answer;
  }
</script>

<button class="link" onclick={() => task.run(startingPoint, (drawing) => (start = drawing))}>
  {drawings.get(draft) ? t.goOn : t.drawPage}
</button>
<Outcome {task} />
{#if start}
  <DrawDialog
    title={t.drawPage}
    {draft}
    about={[story]}
    {start}
    photos
    {save}
    onclose={() => (start = undefined)}
  />
{/if}
