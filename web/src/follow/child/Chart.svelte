<!-- One figure over time. The scale starts from zero, so that a small change looks small. -->
<script lang="ts">
  import type { TrendFigure, TrendPoint } from '../../protocol';
  import { day } from '../dates';
  import { ceiling, roughly, written } from './figures';
  import { t } from './messages';

  const { figure, trend }: { figure: TrendFigure; trend: TrendPoint[] } = $props();

  const [WIDTH, LEFT, RIGHT, TOP, BOTTOM] = [320, 58, 298, 22, 122];
  /** With more points than this, only the first and the last have room for their values. */
  const MOST_LABELLED = 7;

  const top = $derived(
    figure === 'mattr' ? 1 : ceiling(Math.max(...trend.map((point) => point.figures[figure] ?? 0))),
  );
  const height = (value: number): number => BOTTOM - (value / top) * (BOTTOM - TOP);
  const points = $derived(
    trend.flatMap((point, index) => {
      const value = point.figures[figure];
      if (value === undefined) return [];
      const x = LEFT + (trend.length > 1 ? index / (trend.length - 1) : 0.5) * (RIGHT - LEFT);
      const guessed = point.guessed && figure === 'mean_length';
      const label = roughly(guessed) + written(figure, value);
      return [
        {
          x,
          y: height(value),
          label,
          said: t.valueOn(label, day(point.to)),
          hollow: point.small_sample,
          guessed,
        },
      ];
    }),
  );
  const radius = $derived(points.length > 12 ? 3 : 4.5);
  const ends = $derived(points.filter((_, index) => index === 0 || index === points.length - 1));
  const [since, until] = $derived([trend[0]?.from, trend.at(-1)?.to].map((at) => day(at ?? 0)));
</script>

<figure class="told">
  <figcaption>{t.figures[figure]}</figcaption>
  {#if points.length === 0}
    <p class="hint">{figure === 'mattr' ? t.needsFiftyWords : t.needsClearUtterance}</p>
  {:else}
    <svg
      viewBox="0 0 {WIDTH} 146"
      role="img"
      aria-label={t.course(
        t.figures[figure],
        ends.map(({ said }) => said),
      )}
    >
      {#each [0, top / 2, top] as level (level)}
        <line x1={LEFT - 18} x2={WIDTH} y1={height(level)} y2={height(level)} />
        <text x={LEFT - 24} y={height(level) + 4} text-anchor="end">{written('words', level)}</text>
      {/each}
      <polyline points={points.map(({ x, y }) => `${x},${y}`).join(' ')} />
      {#each points as point (point.x)}
        <rect
          class={{ hollow: point.hollow }}
          x={point.x - radius}
          y={point.y - radius}
          width={2 * radius}
          height={2 * radius}
          rx={point.guessed ? 0 : radius}
        >
          <title>{point.said}</title>
        </rect>
      {/each}
      {#each trend.length > MOST_LABELLED ? ends : points as { x, y, label } (x)}
        <text class="value" {x} y={y - 10} text-anchor="middle">{label}</text>
      {/each}
      {#if since === until}
        <text x={(LEFT + RIGHT) / 2} y="142" text-anchor="middle">{since}</text>
      {:else}
        <text x={LEFT - 18} y="142">{since}</text>
        <text x={WIDTH} y="142" text-anchor="end">{until}</text>
      {/if}
    </svg>
  {/if}
</figure>

<style>
  figure {
    display: grid;
    grid-template-rows: auto 1fr;
    place-items: center start;
  }
  figcaption {
    font-weight: 700;
  }
  svg {
    width: 100%;
    overflow: visible;
  }
  line {
    stroke: var(--edge);
  }
  polyline,
  rect {
    fill: none;
    stroke: var(--character);
    stroke-width: 2.5;
    stroke-linejoin: round;
  }
  rect {
    fill: var(--character);
    stroke-width: 2;
  }
  .hollow {
    fill: #fff;
  }
  text {
    fill: var(--soft-pen);
    font-size: 13px;
  }
  .value {
    fill: var(--pen);
    stroke: #fff;
    stroke-width: 4;
    font-size: 15px;
    font-weight: 700;
    paint-order: stroke;
  }
</style>
