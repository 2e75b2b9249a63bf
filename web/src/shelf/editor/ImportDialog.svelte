<!-- A sheet or a deck's file: its cards or all its faults are shown before anything is changed. -->
<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import { locale } from '../../i18n/locale.svelte';
  import type { Answer } from '../../net/api';
  import type { Card, DeckPreview, GameKind, ShelfDeck } from '../../protocol';
  import Dialog from '../../ui/Dialog.svelte';
  import { upload } from '../api';
  import Choice from '../Choice.svelte';
  import FileButton from '../FileButton.svelte';
  import { GAMES, t as shelf } from '../messages';
  import Outcome from '../Outcome.svelte';
  import { Task } from '../task.svelte';
  import { type Change, changesIn, hasPhoto, newAmong } from './cards';
  import Changes from './Changes.svelte';
  import Foot from './Foot.svelte';
  import { t } from './messages';
  import Preview from './Preview.svelte';
  import { illustrated, suggest } from './suggestions.svelte';

  interface Props {
    /** Absent where the file is to make a new deck. */
    into?: ShelfDeck;
    accept: (deck: ShelfDeck, changes: Change[]) => Promise<Answer<unknown>>;
    onclose: () => void;
  }

  const { into, accept, onclose }: Props = $props();

  const task = new Task();
  let read: DeckPreview | undefined = $state.raw();
  let title = $state('');
  let game: GameKind = $state('tale');
  let suggesting = $state(true);
  const chosen = new SvelteMap<Card, boolean>();

  const fresh = $derived(into && read ? newAmong(read.cards, into.cards, locale.lang) : (read?.cards ?? []));
  const cards = $derived(suggesting ? illustrated(game, fresh) : fresh);
  const changes = $derived(into && read ? changesIn(read.cards, into.cards, locale.lang) : []);
  /** A photo that is replaced is deleted, so that takes a tick. */
  const taken = $derived(
    changes.filter(({ old, card }) => chosen.get(old) ?? (!hasPhoto(old) || old.picture === card.picture)),
  );
  /** Both games have characters and places, and both can draw any icon. */
  const fitsBoth = $derived(
    !into &&
      !read?.title &&
      fresh.every(
        ({ kind, interrupt, picture }) => ['character', 'place'].includes(kind) && !interrupt && !picture,
      ),
  );

  $effect(() => void (read && suggest(game, read.cards)));

  function take(file: File): void {
    read = undefined;
    void task.run(
      () => upload<DeckPreview>(`shelf/sheets${into ? `?game=${into.game}` : ''}`, file),
      (preview) => {
        [read, game, suggesting] = [preview, preview.game, preview.title === null];
        title = preview.title ?? file.name.replace(/\.\w+$/, '');
      },
    );
  }

  async function send(): Promise<Answer<unknown>> {
    if (suggesting) await suggest(game, fresh);
    return accept({ title, game, cards }, taken);
  }
</script>

<Dialog title={into ? t.importSheet : shelf.importDeck} wide {onclose}>
  {#if !read}
    <p>{t.importHow}</p>
    <table>
      <thead>
        <tr>
          {#each t.example[0] as heading (heading)}<th>{heading}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each t.example.slice(1) as row (row)}<tr>
            {#each row as cell (cell)}<td>{cell}</td>{/each}
          </tr>{/each}
      </tbody>
    </table>
  {/if}
  <FileButton {take}>{t.chooseFile}</FileButton>
  {#if read}
    {#if !into}<label class="labelled">
        {shelf.deckTitle}<input class="field" bind:value={title} />
      </label>{/if}
    {#if fitsBoth}<Choice
        legend={shelf.game}
        options={[
          ['tale', GAMES.tale],
          ['builder', GAMES.builder],
        ]}
        bind:value={game}
      />{/if}
    {#if read.warnings.length > 0}
      <h3>{t.warnings}</h3>
      <ul class="soft">
        {#each read.warnings as warning (warning)}<li>{warning.words[locale.lang]}</li>{/each}
      </ul>
    {/if}
    {#if fresh.some(({ picture }) => !picture)}
      <label class="check"><input type="checkbox" bind:checked={suggesting} />{t.suggest}</label>
    {/if}
    {#if changes.length > 0}
      <Changes {game} {changes} {taken} onchoose={({ old }, isTaken) => chosen.set(old, isTaken)} />
    {/if}
    <Preview {game} {cards} skipped={read.cards.length - fresh.length - changes.length} />
    <Foot>
      <Outcome {task} />
      <button
        class="button primary"
        disabled={cards.length + taken.length === 0}
        aria-busy={task.busy}
        onclick={() => task.run(send, onclose)}
      >
        {taken.length > 0 ? t.change(taken.length, cards.length) : t.add(cards.length)}
      </button>
    </Foot>
  {:else}
    <Outcome {task} />
  {/if}
</Dialog>

<style>
  table {
    align-self: center;
    border-collapse: collapse;
    background: #fff;
    color: #222;
    font:
      0.85rem system-ui,
      sans-serif;
  }

  th,
  td {
    padding: 0.25rem 0.9rem;
    border: 1px solid #bbb;
    text-align: left;
  }

  th {
    background: #e4efe0;
  }

  h3 {
    font-size: 1.1rem;
  }
</style>
