<!-- The adult's marks, cards and note for one story. Each is saved as it is made. -->
<script lang="ts">
  import Card from '../../builder-kit/Card.svelte';
  import Mark from '../../builder-kit/Mark.svelte';
  import { locale } from '../../i18n/locale.svelte';
  import { common } from '../../i18n/messages';
  import type { Trouble } from '../../i18n/problems';
  import type { Observation, ObservedStory, StoryMark, StoryPart } from '../../protocol';
  import Outcome from '../../shelf/Outcome.svelte';
  import { untrack } from 'svelte';
  import { follow } from '../api';
  import { t } from '../messages';
  import { inTurn } from './in-turn';

  const { story, onsaved }: { story: ObservedStory; onsaved: (story: ObservedStory) => void } = $props();

  const PAUSE = 400;
  const MARKS: StoryMark[] = ['absent', 'helped', 'alone'];
  const PARTS = Object.keys(t.parts) as StoryPart[];
  /** A note may still be on its way after the page has moved on to another story. */
  const path = untrack(() => `stories/${story.id}/observation`);
  /** Taps that the server has not answered yet. */
  let sent: Observation[] = $state.raw([]);
  let typed: string | undefined = $state();
  let isWaiting = false;
  let trouble: Trouble | undefined = $state.raw();
  let noteTrouble: Trouble | undefined = $state.raw();

  const marks = $derived(
    sent.reduce<Partial<Record<StoryPart, StoryMark | null>>>(
      (marks, tap) => (tap.type === 'mark' ? { ...marks, [tap.part]: tap.mark } : marks),
      story.marks,
    ),
  );

  async function send(observation: Observation): Promise<Trouble | undefined> {
    const answer = await follow<ObservedStory>('POST', path, observation);
    if (answer.value) onsaved(answer.value);
    return answer.trouble;
  }

  async function tap(observation: Observation): Promise<void> {
    sent = [...sent, observation];
    trouble = await inTurn(() => send(observation));
    sent = sent.filter((other) => other !== observation);
  }

  function type(note: string): void {
    typed = note;
    if (isWaiting) return;
    isWaiting = true;
    void inTurn(async () => {
      await new Promise((resolve) => setTimeout(resolve, PAUSE));
      isWaiting = false;
      noteTrouble = await send({ type: 'note', note: typed ?? '' });
    });
  }
</script>

<div class="marks" aria-busy={sent.length > 0}>
  <div class="parts">
    {#each PARTS as part (part)}
      <div class="part" role="group" aria-label={t.parts[part]}>
        <b aria-hidden="true">{t.parts[part]}</b>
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
    <Outcome task={{ trouble }} />
  </div>
  <div class="stack">
    <fieldset>
      <legend>{t.cardsUsed}</legend>
      <div class="cards">
        {#each story.cards as { card, used, heard }, slot (slot)}
          <button
            class={{ heard }}
            aria-pressed={used}
            onclick={() =>
              tap({ type: 'card', card: { kind: card.kind, label: card.label.fr }, used: !used })}
          >
            <span class="face"><Card {card} tile /></span>
            {#if used}<span class="tick"><Mark name="yes" size={18} /></span>{/if}
            <span>
              {card.label[locale.lang]}
              {#if heard}<span class="hint">{t.heard(heard)}</span>{/if}
            </span>
          </button>
        {/each}
      </div>
      {#if story.cards.some(({ heard, used }) => heard && !used)}<p class="hint">{t.refereeHow}</p>{/if}
    </fieldset>
    {#if story.targets.length > 0}<p><b>{t.targets}</b> · {story.targets.join(', ')}</p>{/if}
    <label class="labelled">
      {t.note}<textarea rows="3" spellcheck="false" bind:value={() => typed ?? story.note, type}></textarea>
    </label>
    {#if noteTrouble}
      <Outcome task={{ trouble: noteTrouble }} />
      <button class="pill" onclick={() => type(typed ?? '')}>{common.retry}</button>
    {/if}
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
    grid-template-columns: minmax(5.6rem, 1.4fr) repeat(3, minmax(0, 1fr));
    gap: 4px;
    align-items: center;
    font-size: 0.9rem;
    line-height: 1.05;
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
