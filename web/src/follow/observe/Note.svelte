<!-- The adult's note. Another device may write in it too: its lines show once this field is left. -->
<script lang="ts">
  import type { ObservedStory } from '../../protocol';
  import { t } from '../messages';
  import { draftOf, notes } from '../unsent/drafts';
  import { outbox } from '../unsent/outbox.svelte';

  const { story }: { story: ObservedStory } = $props();

  /** What the field holds while it has the focus, so that no answer rewrites it. */
  let held: string | undefined = $state();
  const shown = $derived(notes.get(story.id)?.text ?? held ?? story.note);

  function type(text: string): void {
    const waiting = notes.get(story.id) ?? { ...draftOf(story.id, story.child_id), from: shown };
    notes.set(story.id, { ...waiting, text });
    held = text;
    outbox.sendAfterTyping();
  }
</script>

<label class="labelled">
  {t.note}<textarea
    rows="3"
    spellcheck="false"
    onfocus={() => (held = shown)}
    onblur={() => queueMicrotask(() => (held = undefined))}
    bind:value={() => shown, type}></textarea>
</label>
