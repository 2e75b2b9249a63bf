<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { day } from '../i18n/dates';
  import { listed } from '../i18n/locale.svelte';
  import { common } from '../i18n/messages';
  import type { Trouble } from '../i18n/problems';
  import { HAS_SERVER } from '../net/host';
  import type { ShelfEntry, ShelfView } from '../protocol';
  import { FOLLOW, go, HOME, OPERATOR } from '../route.svelte';
  import Glyph from '../ui/Glyph.svelte';
  import { ask, hasShelf } from './api';
  import BindDialog from './BindDialog.svelte';
  import { BUILT_IN, createDeck } from './built-in';
  import Classes from './Classes.svelte';
  import Reminder from './copy/Reminder.svelte';
  import ImportDialog from './editor/ImportDialog.svelte';
  import ItemDialog from './ItemDialog.svelte';
  import { lostShelf, onKeyLost, opensNothing } from './keys';
  import { GAMES, t } from './messages';
  import Moving from './Moving.svelte';
  import NewDeck from './NewDeck.svelte';
  import OtherShelves from './OtherShelves.svelte';
  import Outcome from './Outcome.svelte';
  import Page from './Page.svelte';
  import { builtInPath, itemPath } from './paths';
  import Plank from './Plank.svelte';
  import Safety from './Safety.svelte';
  import Tile from './Tile.svelte';

  const { unsaved }: { unsaved: Snippet<[listed: ShelfEntry[]]> } = $props();

  const MOST_NAMED = 4;

  let query = $state('');
  let shelf: ShelfView | undefined = $state.raw();
  let entries: ShelfEntry[] | undefined = $state.raw();
  let trouble: Trouble | undefined = $state.raw();
  let dialog: 'new' | 'import' | 'bind' | ShelfEntry | undefined = $state.raw();
  let lost: string | null = $state(null);
  let asked = 0;

  const stories = $derived(entries?.filter(({ kind }) => kind === 'story') ?? []);
  const decks = $derived(entries?.filter(({ kind }) => kind === 'deck') ?? []);
  const bindable = $derived(stories.filter(({ game }) => game === 'builder'));
  const close = (): void => (dialog = undefined);

  onMount(() => onKeyLost(() => void load()));

  async function load(q = query): Promise<void> {
    const turn = ++asked;
    const list = (await hasShelf())
      ? await ask<ShelfEntry[]>('GET', `shelf/items?q=${encodeURIComponent(q)}`)
      : undefined;
    // After the list, which is what meets any damage.
    const view = list && (await ask<ShelfView>('GET', 'shelf'));
    if (turn !== asked) return;
    [shelf, entries, lost] = [view?.value, list?.value ?? [], lostShelf()];
    trouble = list && opensNothing(list) ? undefined : list?.trouble;
  }

  $effect(() => void load(query));

  function detail({ kind, game, cards, tellers, changed_at, link }: ShelfEntry): string {
    const names =
      tellers.length > MOST_NAMED ? `${tellers.slice(0, MOST_NAMED).join(', ')}…` : listed(tellers);
    const parts = kind === 'deck' ? [GAMES[game], t.cards(cards)] : [names, day(changed_at)];
    return [...parts, link && t.shared].filter(Boolean).join(' · ');
  }
</script>

{#snippet tiles(list: ShelfEntry[])}
  {#each list as entry (entry.id)}
    <Tile {...entry} href={itemPath(entry.id)} detail={detail(entry)} book={entry.kind === 'story'}>
      <button class="button quiet" aria-label={t.optionsOf(entry.title)} onclick={() => (dialog = entry)}>
        <Glyph name="more" />
      </button>
    </Tile>
  {/each}
{/snippet}

{#snippet safety()}
  <Safety {shelf} {lost} holdsSomething={!!entries?.length || query !== ''} changed={() => load()} />
{/snippet}

<Page back={common.home} href={HOME}>
  <header class="wrapping">
    <h1>{t.shelf}</h1>
    {#if query || entries?.length}
      <input class="field" type="search" bind:value={query} aria-label={t.search} placeholder={t.search} />
    {/if}
  </header>
  <Outcome task={{ trouble }} />
  {#if shelf?.damaged}<p class="trouble" role="alert">
      {t.damaged}
      {#if HAS_SERVER}<a class="link" href={OPERATOR}>{t.backups}</a>{/if}
    </p>{/if}
  {#if !HAS_SERVER}<Reminder />{/if}
  {#if lost}{@render safety()}{/if}
  <OtherShelves loaded={query ? true : entries} changed={() => load()} />
  {#if query && entries?.length === 0}<p role="status">{t.nothingFound}</p>{/if}
  {#if entries}
    {@render unsaved(entries)}
    {#if !query}{#key shelf?.bytes}<Classes />{/key}{/if}
    <Plank title={t.stories} hint={stories.length || query ? '' : t.noStories}>
      {#snippet actions()}
        {#if bindable.length > 1}<button class="button" onclick={() => (dialog = 'bind')}>
            {t.bind}
          </button>{/if}
      {/snippet}
      {@render tiles(stories)}
    </Plank>
    <Plank title={t.decks} hint={decks.length || query ? '' : t.noDecks}>
      {#snippet actions()}
        <button class="button" onclick={() => (dialog = 'import')}>{t.importDeck}</button>
        <button class="button primary" onclick={() => (dialog = 'new')}>
          <Glyph name="plus" />{t.newDeck}
        </button>
      {/snippet}
      {@render tiles(decks)}
    </Plank>
    <Plank title={t.boxed} hint={t.boxedHow}>
      {#each Object.entries(BUILT_IN) as [name, deck] (name)}
        <Tile {...deck} href={builtInPath(name)} title={t.builtIn[name] ?? name} detail="" />
      {/each}
    </Plank>
    <div class="care">
      {#if !lost}{@render safety()}{/if}
      <Moving {shelf} changed={() => load()} />
      <section class="panel stack">
        <h2>{t.followUp}</h2>
        <p class="soft">{t.followUpHow}</p>
        <div class="wrapping"><a class="button" href={FOLLOW}>{t.openFollowUp}</a></div>
      </section>
    </div>
  {/if}
</Page>

{#if dialog === 'new'}
  <NewDeck onclose={close} />
{:else if dialog === 'import'}
  <ImportDialog
    onclose={close}
    accept={async (deck) => {
      const answer = await createDeck(deck);
      if (answer.value) go(itemPath(answer.value.id));
      return answer;
    }}
  />
{:else if dialog === 'bind'}
  <BindDialog stories={bindable} {detail} onclose={close} />
{:else if dialog}
  <ItemDialog item={dialog} onclose={close} changed={() => load()} deleted={() => (close(), load())} />
{/if}

<style>
  h1 {
    margin-right: auto;
    color: var(--accent);
    font-size: 2.4rem;
  }

  h2 {
    font-size: 1.2rem;
  }

  .field {
    flex: 0 1 22rem;
  }

  .care {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
    gap: 0.7rem;
    margin-top: 0.8rem;
  }
</style>
