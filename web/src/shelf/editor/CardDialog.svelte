<!-- One card, seen as it will look while it is made. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { drawings } from '../../drawing/stored';
  import { locale } from '../../i18n/locale.svelte';
  import { common } from '../../i18n/messages';
  import type { Answer } from '../../net/api';
  import type { Card, GameKind, Kind } from '../../protocol';
  import Dialog from '../../ui/Dialog.svelte';
  import { notices } from '../../ui/notices.svelte';
  import AnyCard from '../AnyCard.svelte';
  import { faultsOf } from '../api';
  import { KINDS } from '../built-in';
  import { t as shelf } from '../messages';
  import Outcome from '../Outcome.svelte';
  import { Task } from '../task.svelte';
  import { newCard } from './cards';
  import Foot from './Foot.svelte';
  import { t } from './messages';
  import PicturePicker from './PicturePicker.svelte';
  import { afterTyping, illustrated, suggest } from './suggestions.svelte';

  interface Props {
    game: GameKind;
    kind: Kind;
    /** Absent for a new one. */
    card?: Card;
    save: (old: Card | undefined, card: Card) => Promise<Answer<unknown>>;
    remove: (card: Card) => Promise<Answer<unknown>>;
    onclose: () => void;
  }

  const { game, kind: firstKind, card: old, save, remove, onclose }: Props = $props();

  const task = new Task();
  const first = untrack(() => old ?? newCard(firstKind));
  const shown = { label: first.label[locale.lang], words: first.words[locale.lang].join(', ') };
  let { kind, interrupt, picture } = $state(first);
  let { label, words } = $state(shown);
  /** A drawing is kept until its card is saved. */
  const draft = `card.${first.label.fr}`;
  let field: HTMLInputElement | undefined;

  const isStoryCard = $derived(game === 'tale' && kind !== 'ending');
  /** A built-in card has words in both languages. What the user writes stands for both. */
  const typed: Card = $derived.by(() => {
    const synonyms = words.split(/[,;]/).filter((word) => word.trim());
    const same = label === shown.label;
    return {
      kind,
      label: same ? first.label : { fr: label, en: label },
      interrupt: interrupt && isStoryCard,
      blank: first.blank && same,
      picture,
      words: same && words === shown.words ? first.words : { fr: synonyms, en: synonyms },
      ...(first.nameable && same && picture === first.picture && { nameable: true }),
    };
  });
  const card = $derived((!old && illustrated(game, [typed])[0]) || typed);

  $effect(() => {
    const cards = old ? [] : [typed];
    return afterTyping(() => suggest(game, cards));
  });

  async function send(): Promise<Answer<unknown>> {
    const max = kind === 'ending' ? 240 : 60;
    if (!label.trim() && !typed.blank) return { trouble: { code: 'empty', field: 'label' } };
    if (!old) await suggest(game, [typed]);
    const answer = await save(old, card);
    if (!answer.trouble) drawings.set(draft, undefined);
    // The server names the card by its number in the deck, which means nothing here.
    return faultsOf(answer.trouble).some(({ cause }) => cause.code === 'too_long')
      ? { trouble: { code: 'too_long', field: 'label', max } }
      : answer;
  }

  function next(): void {
    notices.announce(t.saved(label));
    [label, words, picture, interrupt] = ['', '', null, false];
    field?.focus();
  }
</script>

<Dialog title={old ? t.editCard : t.addCard} wide {onclose}>
  <form id="card" onsubmit={(event) => (event.preventDefault(), task.run(send, onclose))}>
    <figure aria-label={t.preview}><AnyCard {game} {card} /></figure>
    <div class="stack">
      <label class="labelled">
        {t.label}<input
          class="field"
          bind:this={field}
          bind:value={label}
          data-start
          autocomplete="off"
          dir="auto"
        />
      </label>
      <label class="labelled">
        {t.kind[game]}
        <select class="field" bind:value={kind}>
          {#each KINDS[game] as option (option)}<option value={option}>{common.kinds[option]}</option>{/each}
        </select>
      </label>
    </div>
    {#if isStoryCard}
      <details>
        <summary>{t.interruptAndWords}</summary>
        <label class="check"><input type="checkbox" bind:checked={interrupt} />{t.interrupt}</label>
        <label class="labelled">
          {t.words}<input class="field" bind:value={words} autocomplete="off" /><small>{t.wordsHow}</small>
        </label>
      </details>
    {/if}
  </form>
  <PicturePicker
    {game}
    {kind}
    {label}
    picture={card.picture}
    {draft}
    choose={(chosen) => (picture = chosen)}
  />
  <Foot>
    <Outcome {task} />
    <div class="row even">
      {#if old}
        <button class="button" onclick={() => task.run(() => remove(old), onclose)}>
          {t.remove}
        </button>
      {:else}
        <button class="button" onclick={() => task.run(send, next)}>{t.saveAndNext}</button>
      {/if}
      <button class="button primary" form="card" aria-busy={task.busy}>{shelf.save}</button>
    </div>
  </Foot>
</Dialog>

<style>
  form {
    display: grid;
    grid-template: auto 1fr / clamp(7rem, 32%, 11rem) minmax(0, 1fr);
    gap: 0 clamp(0.8rem, 3vw, 1.4rem);
  }

  figure {
    grid-row: span 2;
  }

  @media (max-width: 30rem) {
    figure {
      grid-row: auto;
    }

    details {
      grid-column: span 2;
    }
  }
</style>
