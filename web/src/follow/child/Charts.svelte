<script lang="ts">
  import type { ChildProgress } from '../../protocol';
  import { day } from '../dates';
  import Chart from './Chart.svelte';
  import { FIGURES, written } from './figures';
  import { t } from './messages';
  import Rules from './Rules.svelte';
  import SampleSize from './SampleSize.svelte';

  const { progress }: { progress: ChildProgress } = $props();

  const { trend } = $derived(progress);
  const counts = $derived(progress.stories.map((story) => story.counts).filter(({ words }) => words > 0));
  const total = (name: 'utterances' | 'words'): number => counts.reduce((sum, story) => sum + story[name], 0);
  const together = $derived(trend.at(-1)?.stories ?? 1);
  const id = $props.id();
</script>

<section class="leaf stack">
  <h2 {id}>{t.overTime}</h2>
  {#if trend.length === 0}
    <p class="hint">{t.nothingWritten}</p>
  {:else}
    <SampleSize stories={counts.length} utterances={total('utterances')} words={total('words')} />
    <div class="charts">
      {#each FIGURES as figure (figure)}<Chart {figure} {trend} />{/each}
    </div>
    <p class="hint">
      {together > 1 ? t.sharedPoints(together) : t.onePoint}
      {trend.some((point) => point.small_sample) ? t.hollowPoints : ''}
    </p>
    <div>
      <Rules />
      <details>
        <summary class="hint">{t.asTable}</summary>
        <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
        <div class="scroller" role="group" aria-labelledby={id} tabindex="0">
          <table>
            <thead>
              <tr>
                <th scope="col">{t.date}</th>
                <th scope="col">{t.utterances}</th>
                {#each FIGURES as figure (figure)}<th scope="col">{t.figures[figure]}</th>{/each}
              </tr>
            </thead>
            <tbody>
              {#each trend as point (point)}
                <tr>
                  <th scope="row">{point.stories > 1 ? `${day(point.from)} – ` : ''}{day(point.to)}</th>
                  <td>{point.utterances}</td>
                  {#each FIGURES as figure (figure)}<td>{written(figure, point.figures[figure])}</td>{/each}
                </tr>
              {/each}
            </tbody>
          </table>
        </div>
      </details>
    </div>
  {/if}
</section>

<style>
  .charts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 300px), 1fr));
    gap: 12px;
  }
  summary {
    font-weight: 700;
  }
</style>
