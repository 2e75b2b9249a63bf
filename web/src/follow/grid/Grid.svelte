<script lang="ts">
  import PartPictogram from '../../builder-kit/parts/PartPictogram.svelte';
  import { MARKED_PARTS, parts } from '../../builder-kit/parts/parts';
  import type { GridPupil, StoryMark, StoryPart } from '../../protocol';
  import { useFollowUp } from '../follow-up.svelte';
  import { t as words } from '../messages';
  import Disc from '../observe/Disc.svelte';
  import { childPath } from '../paths';
  import { t } from './messages';

  const { pupils }: { pupils: GridPupil[] } = $props();

  const MARKS: StoryMark[] = ['alone', 'helped', 'absent'];
  const followUp = useFollowUp();
  const alone = (part: StoryPart): number => pupils.filter(({ marks }) => marks[part] === 'alone').length;
</script>

<section class="leaf stack">
  <h2>{t.grid}</h2>
  <table aria-label={t.grid}>
    <thead>
      <tr>
        <th scope="col"><span class="unseen">{t.pupil}</span></th>
        {#each MARKED_PARTS as part (part)}
          <th scope="col">
            <div><span class="name">{parts[part].name}</span><PartPictogram {part} size="var(--icon)" /></div>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each pupils as { id, marks } (id)}
        <tr>
          <th scope="row"><a href={childPath(id)}>{followUp.children([id])[0]?.name}</a></th>
          {#each MARKED_PARTS as part (part)}
            {const mark = $derived(marks[part])}
            <td>
              {#if mark}<Disc {mark} />{/if}
              <span class="unseen">{mark ? words.marks[mark] : t.notMarked}</span>
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
    <tfoot>
      <tr>
        <th scope="row">{t.alone}</th>
        {#each MARKED_PARTS as part (part)}<td>{alone(part)}</td>{/each}
      </tr>
    </tfoot>
  </table>
  <ul class="row hint">
    {#each MARKS as mark (mark)}<li><Disc {mark} /> {words.marks[mark]}</li>{/each}
  </ul>
  <p class="hint">{t.how}</p>
</section>

<style>
  table {
    --icon: clamp(22px, 6.4vw, 36px);

    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    font-size: 0.9rem;
    text-align: center;
  }
  th,
  td {
    padding: 0;
  }
  thead th {
    position: sticky;
    top: 0;
    z-index: 1;
    padding-bottom: 6px;
    vertical-align: bottom;
    background: var(--page);
  }
  th:first-child {
    width: 24%;
    padding-inline: 6px 0;
    text-align: start;
    overflow-wrap: anywhere;
  }
  thead div {
    display: grid;
    gap: 4px;
    justify-items: center;
  }
  .name {
    line-height: 1;
    white-space: nowrap;
    writing-mode: vertical-rl;
    rotate: 180deg;
  }
  td {
    position: relative;
  }
  a {
    display: flex;
    align-items: center;
    min-height: 44px;
    color: var(--accent);
  }
  tbody tr:nth-child(odd) {
    background: #f7eeda;
  }
  tfoot tr {
    height: 36px;
    border-top: 2px solid var(--edge);
    font-weight: 700;
  }
  ul.row {
    gap: 4px 16px;
  }
</style>
