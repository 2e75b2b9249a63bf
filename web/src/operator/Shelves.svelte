<script lang="ts">
  import { day } from '../i18n/dates';
  import { listed } from '../i18n/locale.svelte';
  import type { Answer } from '../net/api';
  import type { ListedShelf, OperatorView } from '../protocol';
  import Outcome from '../shelf/Outcome.svelte';
  import PassphraseDialog from '../shelf/PassphraseDialog.svelte';
  import { megabytes } from '../shelf/problems';
  import { operate } from './api';
  import HandBack from './HandBack.svelte';
  import Line from './Line.svelte';
  import { t } from './messages';
  import { Pages } from './pages.svelte';

  const { view, changed }: { view: OperatorView; changed: () => void } = $props();

  let bySize = $state(false);
  let removed: ListedShelf | undefined = $state.raw();
  const read = (): Pages<ListedShelf> => new Pages(`/shelves?order=${bySize ? 'largest' : 'latest'}&`);
  let shelves = $state.raw(read());

  const details = ({ changed_at, bytes, works }: ListedShelf): string[] => [
    [changed_at ? day(changed_at) : '', megabytes(bytes)].filter(Boolean).join(' · '),
    ...works.map(([title, tellers]) => [title, listed(tellers.slice(0, 4))].filter(Boolean).join(' · ')),
  ];

  async function remove({ id }: ListedShelf): Promise<Answer<unknown>> {
    const answer = await operate('DELETE', `/shelves/${id}`);
    shelves = read();
    changed();
    return answer;
  }
</script>

<section class="panel stack" aria-labelledby="shelves">
  <h2 id="shelves">{t.shelves}</h2>
  <p class="soft">{t.shelvesHow}</p>
  {#if shelves.all.length > 1 || bySize}
    <label class="check">
      <input
        type="checkbox"
        bind:checked={() => bySize, (on) => ((bySize = on), (shelves = read()))}
      />{t.bySize}
    </label>
  {/if}
  <ul class="bare stack">
    {#each shelves.all as shelf, at (at)}
      <Line title={shelf.name ?? t.unnamed} details={details(shelf)}>
        {#if shelf.name === null}<HandBack {view} path="/shelves/{shelf.id}" label={t.handShelfBack} />{/if}
        <button class="link" onclick={() => (removed = shelf)}>{t.remove}</button>
      </Line>
    {/each}
  </ul>
  <Outcome task={shelves.task} />
  {#if shelves.hasMore}<button class="button" onclick={() => shelves.more()}>{t.more}</button>{/if}
</section>

{#if removed}
  {const shelf = $derived(removed)}
  <PassphraseDialog
    title={shelf.name ?? t.unnamed}
    how={t.removeHow}
    button={t.removeYes}
    asks={false}
    submit={() => remove(shelf)}
    onclose={() => (removed = undefined)}
  />
{/if}
