<!-- Attaches a recording from elsewhere to a story of this shelf, after the voices that its page has. -->
<script lang="ts">
  import type { Answer } from '../../net/api';
  import { newMediumId, putVoice } from '../../net/media';
  import type { Spot, StoryId } from '../../protocol';
  import { notices } from '../../ui/notices.svelte';
  import FileButton from '../FileButton.svelte';
  import { changeMedia } from '../media';
  import Outcome from '../Outcome.svelte';
  import { Task } from '../task.svelte';
  import { type NoteFault, t } from './messages';

  interface Props {
    story: StoryId;
    spot: Spot;
    look?: 'button' | 'link';
    changed: () => void;
  }

  const { story, spot, look, changed }: Props = $props();

  const task = new Task();
  let fault: NoteFault | undefined = $state();

  async function attach(file: File): Promise<Answer<unknown>> {
    const [to, placing] = [story, { id: newMediumId(), spot }];
    fault = undefined;
    const reader = await import('./read').catch(() => undefined);
    if (!reader) return { trouble: { code: 'unreachable' } };
    const sound = await reader.readNote(file);
    if (typeof sound !== 'string') return changeMedia(to, (home) => putVoice(home, placing, sound));
    fault = sound;
    return { value: undefined };
  }

  function attached(medium: unknown): void {
    if (!medium) return;
    notices.announce(t.attached);
    changed();
  }
</script>

<!-- It names no types: an iPhone greys out the files whose type it does not know, and Opus is one. -->
<FileButton {look} take={(file) => task.run(() => attach(file), attached)}>
  {t.attach}
</FileButton>
{#if fault}<p class="trouble" role="alert">{t.faults[fault]}</p>{/if}
<Outcome {task} />
