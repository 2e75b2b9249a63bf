<!-- A lesson's decks, and the cards of them that the adult wants played. -->
<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import Browser from '../../builder-kit/Browser.svelte';
  import CardFace from '../../builder-kit/Card.svelte';
  import Mark from '../../builder-kit/Mark.svelte';
  import Picture from '../../builder-kit/Picture.svelte';
  import Sheet from '../../builder-kit/Sheet.svelte';
  import Switch from '../../builder-kit/Switch.svelte';
  import { locale } from '../../i18n/locale.svelte';
  import { toggled } from '../../lists';
  import type { Answer } from '../../net/api';
  import type { Card, CardName, Deck, Lesson, ShelfEntry, ShelfItem } from '../../protocol';
  import { ask } from '../../shelf/api';
  import { THEMES } from '../../shelf/built-in';
  import { t as shelfWords } from '../../shelf/messages';
  import Outcome from '../../shelf/Outcome.svelte';
  import { Task } from '../../shelf/task.svelte';
  import { t } from '../messages';

  let { lesson = $bindable() }: { lesson: Lesson } = $props();

  const BUILT_IN = 'builder';
  const task = new Task();
  const loaded = new SvelteMap<string, Card[]>();
  let mine: ShelfEntry[] = $state.raw([]);
  let choosing = $state(false);
  const decks = $derived([...(lesson.built_in ? [BUILT_IN] : []), ...lesson.themes, ...lesson.decks]);
  const cards = $derived(
    decks.flatMap((deck) => loaded.get(deck) ?? []).filter(({ blank, kind }) => !blank && kind !== 'feeling'),
  );
  const names =
    (card: Card) =>
    (name: CardName): boolean =>
      name.kind === card.kind && name.label === card.label.fr;
  const isChosen = (card: Card): boolean => lesson.cards.some(names(card));
  const chosen = $derived(cards.filter(isChosen));

  async function loadCards(): Promise<Answer<null>> {
    for (const deck of decks.filter((deck) => !loaded.has(deck))) {
      const { value, trouble } = await (deck === BUILT_IN || THEMES.includes(deck)
        ? ask<Deck>('GET', `decks/${deck}`)
        : ask<ShelfItem>('GET', `shelf/items/${deck}`));
      if (trouble) return { trouble };
      const work = 'work' in value ? value.work : value;
      loaded.set(deck, 'cards' in work ? work.cards : []);
    }
    return { value: null };
  }

  async function load(): Promise<Answer<null>> {
    const { value, trouble } = await ask<ShelfEntry[]>('GET', 'shelf/items');
    if (trouble) return { trouble };
    mine = value.filter(({ kind, game }) => kind === 'deck' && game === 'builder');
    lesson.decks = lesson.decks.filter((deck) => mine.some(({ id }) => id === deck));
    lesson.built_in ||= decks.length === 0;
    return loadCards();
  }

  void task.run(load);
</script>

<div class="decks">
  <Switch
    label={shelfWords.boxed}
    checked={lesson.built_in}
    onchange={(on) => ((lesson.built_in = on), task.run(loadCards))}
  />
  {#each THEMES as name (name)}
    <Switch
      label={shelfWords.builtIn[name] ?? name}
      checked={lesson.themes.includes(name)}
      onchange={() => ((lesson.themes = toggled(lesson.themes, name)), task.run(loadCards))}
    />
  {/each}
  {#each mine as { id, title } (id)}
    <Switch
      label={title}
      checked={lesson.decks.includes(id)}
      onchange={() => ((lesson.decks = toggled(lesson.decks, id)), task.run(loadCards))}
    />
  {/each}
</div>
{#if decks.length === 0}<Outcome task={{ trouble: { code: 'shelf', refusal: { code: 'no_deck' } } }} />{/if}
<div class="row">
  <button class="pill" onclick={() => ((choosing = true), task.run(loadCards))}>
    <Picture name="card-file-box" />{t.chooseCards(chosen.length)}
  </button>
  {#each chosen as card (card)}<span class="tile" title={card.label[locale.lang]}>
      <CardFace {card} tile />
    </span>{/each}
</div>
<Outcome {task} />

{#if choosing}
  <Sheet title={t.chooseCards(chosen.length)} wide onclose={() => (choosing = false)}>
    <div class="row spread">
      <p>{t.chooseCardsHow}</p>
      <button class="pill" disabled={lesson.cards.length === 0} onclick={() => (lesson.cards = [])}>
        {t.chooseNone}
      </button>
    </div>
    <Browser {cards} kindOf={(card) => card.kind}>
      {#snippet item(card)}
        <button
          aria-label={card.label[locale.lang]}
          aria-pressed={isChosen(card)}
          onclick={() =>
            (lesson.cards = toggled(lesson.cards, { kind: card.kind, label: card.label.fr }, names(card)))}
        >
          <CardFace {card} />
          {#if isChosen(card)}<span class="tick"><Mark name="yes" /></span>{/if}
        </button>
      {/snippet}
    </Browser>
  </Sheet>
{/if}

<style>
  .decks {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 230px), 1fr));
    column-gap: 12px;
  }
  .tile {
    width: 48px;
  }
  p {
    flex: 1 1 18rem;
  }
  [aria-pressed='true'] {
    box-shadow: 0 0 0 5px var(--sun);
  }
  .tick {
    position: absolute;
    top: -6px;
    right: -6px;
    padding: 5px;
    border-radius: 50%;
    color: #fff;
    background: var(--place);
  }
</style>
