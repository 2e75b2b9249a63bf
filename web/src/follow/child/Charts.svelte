<script lang="ts">
  import type { ProgressRow, TrendPoint } from '../../protocol';
  import { day } from '../dates';
  import Chart from './Chart.svelte';
  import { FIGURES, roughly, type Size, written } from './figures';
  import { t } from './messages';
  import Rules from './Rules.svelte';
  import SampleSize from './SampleSize.svelte';

  const { trend, stories }: { trend: TrendPoint[]; stories: ProgressRow[] } = $props();

  const counts = $derived(stories.map((story) => story.counts).filter(({ words }) => words > 0));
  const total = (name: keyof Size): number => counts.reduce((sum, story) => sum + story[name], 0);
  const together = $derived(trend.at(-1)?.stories ?? 1);
  const figures = $derived(
    FIGURES.filter((figure) => figure !== 'errors' || trend[0]?.figures.errors !== undefined),
  );
  const id = $props.id();
</script>

<section class="leaf stack">
  <h2 {id}>{t.overTime}</h2>
  {#if trend.length === 0}
    <p class="hint">{t.nothingWritten}</p>
  {:else}
    <SampleSize
      stories={counts.length}
      size={{ utterances: total('utterances'), words: total('words'), guessed_cuts: total('guessed_cuts') }}
    />
    <div class="charts">
      {#each figures as figure (figure)}<Chart {figure} {trend} />{/each}
    </div>
    <p class="hint">
      {together > 1 ? t.sharedPoints(together) : t.onePoint}
      {trend.some((point) => point.small_sample) ? t.hollowPoints : ''}
      {trend.some((point) => point.guessed) ? t.squarePoints : ''}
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
                {#each figures as figure (figure)}<th scope="col">{t.figures[figure]}</th>{/each}
              </tr>
            </thead>
            <tbody>
              {#each trend as point (point)}
                <tr>
                  <th scope="row">{point.stories > 1 ? `${day(point.from)} – ` : ''}{day(point.to)}</th>
                  <td>{roughly(point.guessed)}{point.utterances}</td>
                  {#each figures as figure (figure)}<td>
                      {roughly(point.guessed && figure === 'mean_length')}{written(
                        figure,
                        point.figures[figure],
                      )}
                    </td>{/each}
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
