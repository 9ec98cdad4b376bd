<script lang="ts">
  import type { Estimate, Evaluation, Layer } from "../../main/api/types.ts";
  import { curveChart, f1Chart, hasCurve } from "../../main/report/score-charts.ts";
  import Callout from "../components/Callout.svelte";
  import Card from "../components/Card.svelte";
  import Chart from "../components/Chart.svelte";
  import { t } from "../locale/messages.ts";
  import { ratio, signed } from "../locale/numbers.ts";
  import { deviceName } from "../models/names.ts";
  import { chartWords } from "./chart-words.ts";
  import { linesOf } from "./lines.ts";
  import Modes from "./Modes.svelte";
  import ScoreTable from "./ScoreTable.svelte";

  const { layers, evaluation }: { layers: Layer[]; evaluation: Evaluation } = $props();
  const words = t.evaluate;
  const { systems, comparison, leftOut, ignoredGold, gold } = $derived(evaluation);
  const names = $derived(systems.map(({ name }) => name));
  const tables = $derived(systems.map(({ modes }) => modes[0]));
  const curves = $derived(systems.map(({ curve }) => curve));
  const { total } = $derived(tables[0]);
  const unshared = $derived(
    tables.flatMap(({ categories }) => categories.filter((row) => row.gold === 0)),
  );

  function verdictOn({ intervals: { f1: [low, high] = [0, 0] } }: Estimate): string {
    if (low <= 0 && high >= 0) return words.comparison.tie;
    return words.comparison.better(names[low > 0 ? 0 : 1]);
  }
</script>

{#if leftOut > 0}<Callout kind="info">{words.leftOut(leftOut)}</Callout>{/if}
{#if systems.some(({ trainedOn }) => trainedOn === undefined)}
  <Callout kind="warning">{words.overlapUnknown}</Callout>
{/if}
{#if gold.prefilledBy}<Callout kind="warning">
    {words.prefilled(gold.prefilledBy.name)}
  </Callout>{/if}
{#if ignoredGold > 0}<Callout kind="info">{words.ignored(ignoredGold)}</Callout>{/if}
{#if unshared.length > 0}
  <Callout kind="info">{words.notInGold([...new Set(unshared.map((it) => it.category))])}</Callout>
{/if}
{#if comparison}
  <section class="card stack tight" aria-label={words.comparison.name}>
    <div>
      <h2>{verdictOn(comparison.difference.total)}</h2>
      <p>{words.comparison.wins(comparison, names, evaluation)}</p>
      <p class="muted">{words.comparison.test(comparison, evaluation)}</p>
    </div>
    <ScoreTable
      label={words.comparison.difference}
      heading={words.comparison.difference}
      lines={linesOf(comparison.difference)}
      format={signed}
    />
  </section>
{:else}
  <dl>
    {#each ["f1", "precision", "recall"] as const as measure (measure)}
      <div class="card">
        <dt>{words.measures[measure]}</dt>
        <dd>
          <span class="figure">{ratio(total[measure])}</span>
          <span class="muted">{words.range(total.intervals[measure], ratio)}</span>
        </dd>
        <dd class="hint">{words.explained[measure](total)}</dd>
      </div>
    {/each}
  </dl>
{/if}
<div class="cards">
  {#each tables as table, system}
    {const device = $derived(layers[system]?.device)}
    <Card
      title={comparison ? names[system] : words.byCategory}
      hint={words.basis(evaluation, device && deviceName(device))}
      wide
    >
      <ScoreTable
        label={words.scoresOf(names[system])}
        heading={t.common.category}
        lines={linesOf(table, system)}
      />
    </Card>
  {/each}
</div>
<div class="cards">
  <Card {...words.chart} wide={hasCurve(curves)}>
    <Chart draw={(width) => f1Chart(tables, names, width, chartWords())} />
  </Card>
  <Modes {systems} />
  {#if hasCurve(curves)}
    <Card {...words.curve}>
      <Chart draw={(width) => curveChart(curves, names, width, chartWords())} />
    </Card>
  {/if}
</div>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 16px;
  }

  dt {
    font-weight: 600;
  }

  .figure {
    margin-right: 6px;
    font-size: 30px;
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    letter-spacing: -0.02em;
    line-height: 1.25;
  }
</style>
