<!-- What this device holds of the follow-up and cannot store by itself. It belongs behind the lock. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { t as drafts } from '../../drafts/messages';
  import UnsavedWords from '../../drafts/UnsavedWords.svelte';
  import { isOurs } from '../../shelf/owner';
  import { explainShelf } from '../../shelf/problems';
  import { erasure } from '../erasure.svelte';
  import { useFollowUp } from '../follow-up.svelte';
  import { lessonPath, modelPath } from '../paths';
  import { addEnding, endings, lessons, models, onDesk, type StoryDraft } from './drafts';
  import { t } from './messages';
  import { outbox } from './outbox.svelte';
  import { refusedDrafts } from './refused';

  /** With a `child`, only theirs. */
  const { child }: { child?: string } = $props();

  const followUp = useFollowUp();
  const nameOf = (draft: StoryDraft): string | undefined => followUp.children([draft.child])[0]?.name;
  const belongs = (draft: StoryDraft): boolean =>
    isOurs(draft) && !onDesk.has(draft.story) && (!child || draft.child === child);

  // The follow-up may just have been unlocked.
  onMount(() => void outbox.send());
</script>

{#if erasure.unfinished}<p class="alert" role="alert">{drafts.notErased}</p>{/if}
{#each refusedDrafts().filter(belongs) as draft (draft.story)}
  <UnsavedWords
    title={t.notSaved(nameOf(draft))}
    reason={explainShelf(draft.trouble)}
    text={draft.text}
    ondiscard={draft.discard}
  />
{/each}
{#each endings.entries().filter(([, draft]) => belongs(draft)) as [story, draft] (story)}
  <UnsavedWords
    title={t.notAdded(nameOf(draft))}
    text={draft.text}
    about={draft.about}
    ondiscard={() => endings.set(story, undefined)}
  >
    <button class="action" onclick={() => (addEnding(story), outbox.send())}>{t.add}</button>
  </UnsavedWords>
{/each}
{#each child ? [] : lessons.entries().filter(([, draft]) => isOurs(draft)) as [name, { id, lesson }] (name)}
  <UnsavedWords
    title={t.lessonNotSaved}
    text={[lesson.title, lesson.targets.join(', ')].filter(Boolean).join('\n')}
    ondiscard={() => lessons.set(name, undefined)}
  >
    <a class="action" href={lessonPath(id)}>{drafts.reuse}</a>
  </UnsavedWords>
{/each}
{#each child ? [] : models.entries().filter(([, draft]) => isOurs(draft)) as [name, { id, model }] (name)}
  <UnsavedWords
    title={t.modelNotSaved}
    text={[model.title, ...model.parts.map(({ text }) => text)].filter(Boolean).join('\n')}
    ondiscard={() => models.set(name, undefined)}
  >
    <a class="action" href={modelPath(id)}>{drafts.reuse}</a>
  </UnsavedWords>
{/each}
