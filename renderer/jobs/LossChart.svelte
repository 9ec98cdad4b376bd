<script lang="ts">
  import type { LossPoint } from "../../main/api/types.ts";
  import { lossChart, type LossCurve } from "../../main/report/loss-chart.ts";
  import { t } from "../locale/messages.ts";
  import { significant } from "../locale/numbers.ts";

  const HEIGHT = 240;
  /** So that no curve is known by its colour alone. */
  const DASHES = ["none", "7 4", "2 4", "12 4 2 4", "14 6"];
  const { points }: { points: LossPoint[] } = $props();
  let width = $state(600);
  const { plot, epochs, losses, curves } = $derived(lossChart(points, { width, height: HEIGHT }));

  const nameOf = ({ series, measure }: LossCurve): string =>
    series ? `${series}, ${t.loss[measure].toLowerCase()}` : t.loss[measure];
</script>

{#snippet stroke(path: string, index: number)}
  <path
    d={path}
    style:stroke={curves[index].colour}
    stroke-dasharray={DASHES[index % DASHES.length]}
  />
{/snippet}

<div class="card stack tight">
  <h3>{t.loss.title}</h3>
  <p class="hint">{curves.length > 0 ? t.loss.hint : t.loss.waiting}</p>
  <div bind:clientWidth={width}>
    <svg class="chart" width="100%" height={HEIGHT} role="img" aria-label={t.loss.title}>
      {#each losses as { value, position } (value)}
        <line class="grid" x1={plot.left} x2={plot.right} y1={position} y2={position} />
        <text x={plot.left - 8} y={position} dy="0.35em" text-anchor="end">
          {significant(value)}
        </text>
      {/each}
      {#each epochs as { value, position } (value)}
        <text x={position} y={plot.bottom + 18} text-anchor="middle">{significant(value)}</text>
      {/each}
      <text x={(plot.left + plot.right) / 2} y={HEIGHT - 2} text-anchor="middle">
        {t.loss.epochs}
      </text>
      {#each curves as { path, colour, last }, index}
        {@render stroke(path, index)}
        <circle cx={last.x} cy={last.y} r="3.5" style:fill={colour} />
      {/each}
    </svg>
  </div>
  <ul class="row wrap" aria-label={t.loss.latest}>
    {#each curves as curve, index}
      <li class="row">
        <svg width="28" height="8" aria-hidden="true">{@render stroke("M0,4H28", index)}</svg>
        {nameOf(curve)}
        <strong>{significant(curve.last.loss)}</strong>
      </li>
    {/each}
  </ul>
</div>

<style>
  path {
    fill: none;
    stroke-width: 2;
    stroke-linejoin: round;
  }

  ul {
    gap: 4px 24px;
    font-size: 13px;
  }
</style>
