<!-- The easel, for something on the shelf. What is on it stays in this browser until `save` has stored it. -->
<script lang="ts">
  import { BLANK, type Drawing } from '../drawing/drawing';
  import Easel from '../drawing/Easel.svelte';
  import { t } from '../drawing/messages';
  import { pictureOf } from '../drawing/paint';
  import { drawings } from '../drawing/stored';
  import type { Answer } from '../net/api';
  import Outcome from './Outcome.svelte';
  import { Task } from './task.svelte';

  interface Props {
    title: string;
    /** Its name among the drafts, and what it is erased with. */
    draft: string;
    about?: string[];
    start?: Drawing;
    photos?: boolean;
    save: (picture: Blob) => Promise<Answer<unknown>>;
    onclose: () => void;
  }
  const { title, draft, about, start = BLANK, photos = false, save, onclose }: Props = $props();

  const task = new Task();

  async function send(): Promise<Answer<unknown>> {
    const { drawing } = drawings.get(draft) ?? {};
    if (!drawing) return { value: null };
    const picture = await pictureOf(drawing);
    return picture ? save(picture) : { trouble: { code: 'unreachable' } };
  }
</script>

<Easel
  {title}
  first={drawings.get(draft)?.drawing ?? start}
  {photos}
  busy={task.busy}
  onchange={(drawing) => drawings.set(draft, drawing === start ? undefined : { about, drawing })}
  ondone={() => task.run(send, onclose)}
>
  {#if task.trouble}
    <div class="panel stack">
      <Outcome {task} />
      <button class="button" onclick={onclose}>{t.later}</button>
    </div>
  {/if}
</Easel>

<style>
  .panel {
    color: var(--text);
  }
</style>
