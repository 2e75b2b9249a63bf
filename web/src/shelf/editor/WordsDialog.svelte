<!-- Many cards at once, from a pasted list. -->
<script lang="ts">
  import { locale } from '../../i18n/locale.svelte';
  import { common } from '../../i18n/messages';
  import type { Answer } from '../../net/api';
  import type { Card, Kind, ShelfDeck } from '../../protocol';
  import Dialog from '../../ui/Dialog.svelte';
  import { KINDS } from '../built-in';
  import Choice from '../Choice.svelte';
  import Outcome from '../Outcome.svelte';
  import { Task } from '../task.svelte';
  import { labelsIn, newAmong, newCard } from './cards';
  import Foot from './Foot.svelte';
  import { t } from './messages';
  import Preview from './Preview.svelte';
  import { afterTyping, illustrated, suggest } from './suggestions.svelte';
  import { wordLists } from './word-lists';

  const MOST_CARDS = 2000;

  const {
    deck,
    add,
    onclose,
  }: { deck: ShelfDeck; add: (cards: Card[]) => Promise<Answer<unknown>>; onclose: () => void } = $props();

  const task = new Task();
  let kind = $state<Kind>('character');

  const { game } = $derived(deck);
  const list = $derived(wordLists.get(game)?.text ?? '');
  const keep = (text: string): void => wordLists.set(game, text ? { text } : undefined);
  const typed = $derived(labelsIn(list, kind === 'ending').map((label) => newCard(kind, label)));
  const fresh = $derived(newAmong(typed, deck.cards, locale.lang));
  /** A list that is going to be refused is not worth a search. */
  const worthPictures = $derived(fresh.length > MOST_CARDS ? [] : fresh);

  $effect(() => {
    const cards = worthPictures;
    return afterTyping(() => suggest(game, cards));
  });

  async function send(): Promise<Answer<unknown>> {
    // The dialog may be closed, with its props, before the deck answers.
    const listed = game;
    await suggest(game, worthPictures);
    const answer = await add(illustrated(game, fresh));
    if (!answer.trouble) wordLists.set(listed, undefined);
    return answer;
  }
</script>

<Dialog title={t.pasteWords} wide {onclose}>
  <Choice
    legend={t.kind[game]}
    options={KINDS[game].map((kind) => [kind, common.kinds[kind]])}
    bind:value={kind}
  />
  <label class="labelled">
    {t.list}<textarea
      class="field"
      rows="4"
      bind:value={() => list, keep}
      data-start
      placeholder={t.listExample}></textarea>
  </label>
  <Preview {game} cards={illustrated(game, fresh)} skipped={typed.length - fresh.length} />
  <p class="soft">{t.listHow}</p>
  <Outcome {task} />
  <Foot>
    <button
      class="button primary"
      disabled={fresh.length === 0}
      aria-busy={task.busy}
      onclick={() => task.run(send, onclose)}
    >
      {t.add(fresh.length)}
    </button>
  </Foot>
</Dialog>
