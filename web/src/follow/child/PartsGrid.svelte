<!-- The parts of the story, by date. -->
<script lang="ts">
  import PartPictogram from '../../builder-kit/parts/PartPictogram.svelte';
  import { MARKED_PARTS, parts } from '../../builder-kit/parts/parts';
  import { regional } from '../../i18n/locale.svelte';
  import type { ProgressRow, StoryMark } from '../../protocol';
  import { day } from '../dates';
  import { t as words } from '../messages';
  import Disc from '../observe/Disc.svelte';
  import { t } from './messages';
  import Pager from './Pager.svelte';

  const { stories }: { stories: ProgressRow[] } = $props();

  const MARKS: StoryMark[] = ['alone', 'helped', 'absent'];
  const [NAMES_WIDTH, COLUMN_WIDTH] = [140, 46];

  let page = $state(0);
  let width = $state(0);
  const columns = $derived(Math.max(3, Math.floor((width - NAMES_WIDTH) / COLUMN_WIDTH)));
  const marked = $derived(stories.filter(({ marks }) => Object.keys(marks).length > 0));
  const shown = $derived(marked.slice(-(page + 1) * columns, -page * columns || undefined));
  const dated = (at: number, options: Intl.DateTimeFormatOptions): string =>
    new Date(at).toLocaleDateString(regional(), options);
</script>

<section class="leaf stack">
  <h2>{t.storyParts}</h2>
  {#if marked.length === 0}
    <p class="hint">{t.nothingMarked}</p>
  {:else}
    <div class="scroller" bind:clientWidth={width}>
      <table aria-label={t.storyParts}>
        <thead>
          <tr>
            <th scope="col"><span class="unseen">{t.part}</span></th>
            {#each shown as { id, at } (id)}
              <th scope="col" aria-label={day(at)}>
                {new Date(at).getDate()}
                <small>{dated(at, { month: 'short' })}</small>
                <small>{new Date(at).getFullYear()}</small>
              </th>
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each MARKED_PARTS as part (part)}
            <tr>
              <th scope="row">
                <span class="name"><PartPictogram {part} size={26} />{parts[part].name}</span>
              </th>
              {#each shown as { id, marks } (id)}
                {const mark = $derived(marks[part])}
                <td>
                  {#if mark}<Disc {mark} />{/if}
                  <span class="unseen">{mark ? words.marks[mark] : t.notMarked}</span>
                </td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
    <ul class="row hint">
      {#each MARKS as mark (mark)}<li><Disc {mark} /> {words.marks[mark]}</li>{/each}
    </ul>
    <Pager bind:page pages={Math.ceil(marked.length / columns)} />
  {/if}
</section>

<style>
  thead th {
    line-height: 1.1;
  }
  small {
    display: block;
    font-size: 0.8em;
    font-weight: 400;
  }
  tbody th {
    width: 140px;
  }
  .name {
    display: flex;
    gap: 6px;
    align-items: center;
    line-height: 1.05;
  }
  tbody tr {
    height: 34px;
  }
  ul.row {
    gap: 4px 16px;
  }
</style>
