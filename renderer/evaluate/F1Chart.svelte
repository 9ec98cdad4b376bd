<script lang="ts">
  import type { Evaluation } from "../../main/api/types.ts";
  import { barChart } from "../../main/report/bar-chart.ts";
  import { MODEL_COLOURS } from "../../main/report/palette.ts";
  import { t } from "../locale/messages.ts";
  import { ratio, significant } from "../locale/numbers.ts";

  const { scores, names }: { scores: Evaluation[]; names: string[] } = $props();
  let width = $state(400);

  const categories = $derived(
    new Set(scores.flatMap((score) => score.categories.map(({ category }) => category))),
  );
  const f1Of = (score: Evaluation, name: string): number =>
    score.categories.find(({ category }) => category === name)?.f1 ?? 0;
  const { height, plot, ticks, groups } = $derived(
    barChart(
      [
        ...[...categories].map((label) => ({ label, values: scores.map((it) => f1Of(it, label)) })),
        { label: t.evaluate.total, values: scores.map(({ total }) => total.f1) },
      ],
      width,
    ),
  );
</script>

<div class="card stack">
  <div class="row wrap">
    <h3 class="grow">{t.evaluate.chart}</h3>
    {#each names.length > 1 ? names : [] as name, index}
      <span class="row hint"><i style:background={MODEL_COLOURS[index]}></i>{name}</span>
    {/each}
  </div>
  <div bind:clientWidth={width}>
    <svg class="chart" width="100%" {height} role="img" aria-label={t.evaluate.chart}>
      {#each ticks as { value, position } (value)}
        <line class="grid" x1={position} x2={position} y1={plot.top} y2={plot.bottom} />
        <text x={position} y={height - 4} text-anchor="middle">{significant(value)}</text>
      {/each}
      {#each groups as { label, middle, bars }}
        <text class="ink" x={plot.left - 10} y={middle} dy="0.35em" text-anchor="end">{label}</text>
        {#each bars as { value, y, width, height, colour }}
          <rect x={plot.left} {y} {width} {height} rx="2" style:fill={colour} />
          <text class="ink" x={plot.left + width + 6} y={y + height / 2} dy="0.35em">
            {ratio(value)}
          </text>
        {/each}
      {/each}
    </svg>
  </div>
</div>

<style>
  .ink {
    fill: var(--ink);
    paint-order: stroke;
    stroke: var(--surface);
    stroke-width: 3;
  }

  i {
    width: 18px;
    height: 8px;
    margin-left: 8px;
    border-radius: 2px;
  }
</style>
