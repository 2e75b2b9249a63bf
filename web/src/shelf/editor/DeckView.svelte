<!-- A deck's cards, by kind. One's own can be edited; each change is saved as it is made. -->
<script lang="ts">
  import { locale } from '../../i18n/locale.svelte';
  import { common } from '../../i18n/messages';
  import type { Answer } from '../../net/api';
  import type { Card, Kind, ShelfDeck } from '../../protocol';
  import Glyph from '../../ui/Glyph.svelte';
  import { refused } from '../api';
  import { KINDS } from '../built-in';
  import { GAMES, t as shelf } from '../messages';
  import type { Opened } from '../opened.svelte';
  import Ownership from '../Ownership.svelte';
  import CardDialog from './CardDialog.svelte';
  import { type Change, lacksPicture, newAmong, replaced, withChanges } from './cards';
  import ExportDialog from './ExportDialog.svelte';
  import ImportDialog from './ImportDialog.svelte';
  import KindSection from './KindSection.svelte';
  import { t } from './messages';
  import PrintDialog from './PrintDialog.svelte';
  import { photoOf, putBack, type Removed } from './removed';
  import Undo from './Undo.svelte';
  import WordsDialog from './WordsDialog.svelte';

  const { opened, deck, deleted }: { opened: Opened; deck: ShelfDeck; deleted: () => void } = $props();

  const PLAIN_NAMED = 12;

  const { game, cards } = $derived(deck);
  const own = $derived(opened.item !== undefined);
  const title = $derived(('builtIn' in opened.source && shelf.builtIn[opened.source.builtIn]) || deck.title);
  const plain = $derived(cards.filter(lacksPicture));
  let dialog: 'words' | 'import' | 'print' | 'export' | undefined = $state();
  let editing: { kind: Kind; card?: Card } | undefined = $state.raw();
  let removed: Removed[] = $state.raw([]);
  const lastRemoved = $derived(removed.at(-1));
  const close = (): void => (dialog = editing = undefined);

  /** If another page changed the deck first, the edit is made again on top of theirs. */
  async function change(edit: (cards: Card[]) => Card[]): Promise<Answer<unknown>> {
    const answer = await opened.save({ cards: edit(cards) });
    return refused(answer, 'item_changed') ? opened.save({ cards: edit(cards) }) : answer;
  }

  /** The blanks among `added` are new, whichever the deck has. */
  const add = (added: Card[], changes: Change[] = []): Promise<Answer<unknown>> =>
    change((cards) => [
      ...withChanges(cards, changes),
      ...newAmong(
        added,
        cards.filter(({ blank }) => !blank),
        locale.lang,
      ),
    ]);

  async function remove(card: Card): Promise<Answer<unknown>> {
    const [index, photo] = [cards.indexOf(card), await photoOf(card)];
    if (photo.trouble) return photo;
    const answer = await change((cards) => replaced(cards, card, undefined));
    if (!answer.trouble)
      removed = [...removed, { card, index: index < 0 ? cards.length : index, photo: photo.value }];
    return answer;
  }

  async function undo(last: Removed): Promise<Answer<unknown>> {
    const answer = await putBack(last, change);
    if (!answer.trouble) removed = removed.filter((other) => other !== last);
    return answer;
  }
</script>

<header>
  <h1 dir="auto">{title}</h1>
  <p class="soft">{GAMES[game]} · {shelf.cards(cards.length)}</p>
</header>
<div class="tools">
  {#if own}
    <div class="wrapping">
      <button class="button primary" onclick={() => (editing = { kind: 'character' })}>
        <Glyph name="plus" />{t.addCard}
      </button>
      <button class="button" onclick={() => (dialog = 'words')}>{t.pasteWords}</button>
      <button class="button" onclick={() => (dialog = 'import')}>{t.importSheet}</button>
    </div>
  {/if}
  <div class="wrapping">
    {#if cards.length > 0}
      <button class={['button', { primary: !own }]} onclick={() => (dialog = 'print')}>{t.print}</button>
      <button class="button" onclick={() => (dialog = 'export')}>{t.export}</button>
    {/if}
    <Ownership {opened} {deleted} />
  </div>
</div>
{#if own}<p class="soft">{t.howToPlay}</p>{/if}
{#if own && plain.length > 0}
  <p class="panel plain">
    <span>{t.withoutPicture(plain.length)}</span>
    {#each plain.slice(0, PLAIN_NAMED) as card, index (index)}
      {const label = $derived(card.label[locale.lang])}
      <button
        class="link"
        aria-label={t.illustrate(label)}
        onclick={() => (editing = { kind: card.kind, card })}
      >
        <bdi>{label}</bdi>
      </button>
    {/each}
    {#if plain.length > PLAIN_NAMED}<span>{t.andMore(plain.length - PLAIN_NAMED)}</span>{/if}
  </p>
{/if}
{#each KINDS[game] as kind (kind)}
  {const ofKind = $derived(cards.filter((card) => card.kind === kind))}
  {#if own || ofKind.length > 0}
    <KindSection
      {game}
      {kind}
      title={common.kinds[kind]}
      cards={ofKind}
      edit={own ? (card) => (editing = { kind, card }) : undefined}
    />
  {/if}
{/each}
{#if lastRemoved}
  {#key lastRemoved}
    <Undo card={lastRemoved.card} undo={() => undo(lastRemoved)} onclose={() => (removed = [])} />
  {/key}
{/if}

{#if editing}
  <CardDialog
    {game}
    {...editing}
    save={(old, card) => change((cards) => replaced(cards, old, card))}
    {remove}
    onclose={close}
  />
{:else if dialog === 'words'}
  <WordsDialog {deck} {add} onclose={close} />
{:else if dialog === 'import'}
  <ImportDialog into={deck} accept={({ cards }, changes) => add(cards, changes)} onclose={close} />
{:else if dialog === 'print'}
  <PrintDialog source={opened.source} {title} onclose={close} />
{:else if dialog === 'export'}
  <ExportDialog source={opened.source} {title} onclose={close} />
{/if}

<style>
  h1 {
    color: var(--accent);
    font-size: 2.2rem;
  }

  .tools {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 1rem;
    justify-content: space-between;
  }

  .plain {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    column-gap: 1.1rem;
    padding-block: 0.2rem;
    overflow-wrap: anywhere;
  }

  .plain span {
    padding-block: 0.5rem;
  }

  @media (max-width: 40rem) {
    .wrapping,
    .tools :global(.wrapping > .button) {
      flex: 1 1 auto;
    }

    .tools :global(.wrapping > .button:not(.primary)) {
      flex: 1 1 0;
      padding-inline: 0.5em;
      font-size: 0.9rem;
    }

    .primary {
      width: 100%;
    }
  }
</style>
