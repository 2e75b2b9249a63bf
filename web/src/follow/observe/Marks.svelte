<!-- The adult's marks, cards and note for one story. Each is kept on this device until it is stored. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import Card from '../../builder-kit/Card.svelte';
  import Choices from '../../builder-kit/Choices.svelte';
  import Mark from '../../builder-kit/Mark.svelte';
  import Gesture from '../../builder-kit/parts/Gesture.svelte';
  import PartPictogram from '../../builder-kit/parts/PartPictogram.svelte';
  import { MARKED_PARTS, parts } from '../../builder-kit/parts/parts';
  import { locale } from '../../i18n/locale.svelte';
  import type { Card as AnyCard, ObservedStory, StoryKind, StoryMark, StoryPart } from '../../protocol';
  import { kinds, OWN_KINDS } from '../kinds';
  import { t } from '../messages';
  import { draftOf, notes, type Tap, taps } from '../unsent/drafts';
  import { outbox } from '../unsent/outbox.svelte';
  import { onStored } from '../unsent/send';
  import Waiting from '../unsent/Waiting.svelte';
  import Note from './Note.svelte';

  const { story, onsaved }: { story: ObservedStory; onsaved: (story: ObservedStory) => void } = $props();

  const MARKS: StoryMark[] = ['absent', 'helped', 'alone'];
  const waiting = $derived(taps.entries().filter(([, draft]) => draft.story === story.id));
  const refusal = $derived(
    notes.refusals.get(story.id) ?? waiting.map(([name]) => taps.refusals.get(name)).find(Boolean),
  );

  const marks = $derived(
    waiting.reduce<Partial<Record<StoryPart, StoryMark | null>>>(
      (marks, [, { tap }]) => (tap.type === 'mark' ? { ...marks, [tap.part]: tap.mark } : marks),
      story.marks,
    ),
  );
  const kind = $derived(
    waiting.reduce((kind, [, { tap }]) => (tap.type === 'kind' ? tap.kind : kind), story.kind),
  );
  const cards = $derived(
    story.cards.map((observed) => {
      const tap = taps.get(nameOf(ticking(observed.card, true)))?.tap;
      return tap?.type === 'card' ? { ...observed, used: tap.used } : observed;
    }),
  );

  function ticking({ kind, label }: AnyCard, used: boolean): Tap {
    return { type: 'card', card: { kind, label: label.fr }, used };
  }

  /** A later tap on the same part or card takes the place of one that is still waiting. */
  function nameOf(tap: Tap): string {
    if (tap.type === 'kind') return `${story.id}.kind`;
    return `${story.id}.${tap.type === 'mark' ? tap.part : `${tap.card.kind}.${tap.card.label}`}`;
  }

  function tap(tap: Tap): void {
    taps.set(nameOf(tap), { ...draftOf(story.id, story.child_id), tap });
    void outbox.send();
  }

  onMount(() => {
    // The follow-up may just have been unlocked.
    void outbox.send();
    return onStored(({ observed }) => observed?.id === story.id && onsaved(observed));
  });
</script>

<div class="marks" aria-busy={waiting.length > 0 && !outbox.barrier && !refusal}>
  <div class="parts">
    {#each MARKED_PARTS as part (part)}
      <div class="part" role="group" aria-label={parts[part].name}>
        <span class="name" aria-hidden="true" title={parts[part].gesture}>
          <PartPictogram {part} size={30} />
          <span class="gesture"><Gesture {part} size={42} /></span>
          <b>{parts[part].name}</b>
        </span>
        {#each MARKS as mark (mark)}
          <button
            class={mark}
            aria-pressed={marks[part] === mark}
            onclick={() => tap({ type: 'mark', part, mark: marks[part] === mark ? null : mark })}
          >
            {t.marks[mark]}
          </button>
        {/each}
      </div>
    {/each}
  </div>
  <div class="stack">
    <fieldset>
      <legend>{t.cardsUsed}</legend>
      <div class="cards">
        {#each cards as { card, used, heard }, slot (slot)}
          <button class={{ heard }} aria-pressed={used} onclick={() => tap(ticking(card, !used))}>
            <span class="face"><Card {card} tile /></span>
            {#if used}<span class="tick"><Mark name="yes" size={18} /></span>{/if}
            <span>
              {card.label[locale.lang]}
              {#if heard}<span class="hint">{t.heard(heard)}</span>{/if}
            </span>
          </button>
        {/each}
      </div>
      {#if cards.some(({ heard, used }) => heard && !used)}<p class="hint">{t.refereeHow}</p>{/if}
    </fieldset>
    {#if story.targets.length > 0}<p><b>{t.targets}</b> · {story.targets.join(', ')}</p>{/if}
    <Note {story} />
    <Choices
      legend={kinds.kind}
      options={[...OWN_KINDS, 'model' as const].map((one) => [one, kinds.one[one]])}
      value={kind}
      onchange={(kind: StoryKind) => tap({ type: 'kind', kind })}
    />
    <p class="hint">{kinds.meanings[kind]}</p>
    <Waiting waiting={waiting.length > 0 || !!notes.get(story.id)} {refusal} />
  </div>
</div>

<style>
  .marks {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 380px), 1fr));
    gap: 16px 28px;
  }
  .parts {
    display: grid;
    gap: 6px;
    align-content: start;
  }
  .part {
    display: grid;
    grid-template-columns: minmax(5.6rem, 2.5fr) repeat(3, minmax(0, 1fr));
    gap: 4px;
    align-items: center;
    font-size: 0.9rem;
    line-height: 1.05;
  }
  .name {
    display: flex;
    gap: 4px;
    align-items: center;
  }
  @media (max-width: 480px) {
    .part {
      grid-template-columns: 7.4rem repeat(3, minmax(0, 1fr));
    }
    .gesture {
      display: none;
    }
  }
  button:not(.pill) {
    min-height: 48px;
    border: 2px solid var(--edge);
    border-radius: 14px;
    background: #fff;
  }
  .part button {
    padding-inline: 4px;
    font-size: 0.85rem;
  }
  .part button[aria-pressed='true'] {
    border-color: var(--pen);
    color: #fff;
    font-weight: 700;
    background: var(--soft-pen);
  }
  .part .helped[aria-pressed='true'] {
    color: var(--pen);
    background: var(--sun);
  }
  .part .alone[aria-pressed='true'] {
    background: var(--place);
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 190px), 1fr));
    gap: 6px;
    margin-bottom: 4px;
  }
  .cards button {
    display: flex;
    position: relative;
    gap: 8px;
    align-items: center;
    padding: 4px;
    line-height: 1.1;
    text-align: left;
    overflow-wrap: anywhere;
  }
  .cards button.heard {
    border: 2px dashed var(--place);
  }
  .cards button[aria-pressed='true'] {
    border: 2px solid var(--place);
    background: #e3f5e0;
  }
  .cards .hint {
    display: block;
    font-size: 0.8rem;
  }
  .face {
    flex: none;
    width: 52px;
  }
  .tick {
    position: absolute;
    top: -5px;
    left: -5px;
    padding: 3px;
    border-radius: 50%;
    color: #fff;
    background: var(--place);
  }
</style>
