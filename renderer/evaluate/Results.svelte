<script lang="ts">
  import type { Comparison, Evaluation, Layer } from "../../main/api/types.ts";
  import Callout from "../components/Callout.svelte";
  import { t } from "../locale/messages.ts";
  import { ratio } from "../locale/numbers.ts";
  import { deviceName } from "../models/names.ts";
  import F1Chart from "./F1Chart.svelte";
  import ScoreTable from "./ScoreTable.svelte";

  const LEVEL = 0.05;
  interface Props {
    layers: Layer[];
    scores: Evaluation[];
    comparison?: Comparison;
  }
  const { layers, scores, comparison }: Props = $props();
  const words = t.evaluate;
  const { total, notes, leftOut } = $derived(scores[0]);
  const unshared = $derived(scores[0].categories.filter(({ gold }) => gold === 0));
</script>

{#if leftOut > 0}<Callout kind="info">{words.leftOut(leftOut)}</Callout>{/if}
{#if scores.some(({ trainedOn }) => trainedOn === undefined)}
  <Callout kind="warning">{words.overlapUnknown}</Callout>
{/if}
{#if unshared.length > 0}
  <Callout kind="info">{words.notInGold(unshared.map(({ category }) => category))}</Callout>
{/if}
{#if comparison}
  {const { wilcoxon, wins } = $derived(comparison)}
  <section class="card" aria-label={words.wilcoxon.name}>
    <h2>{wilcoxon.p < LEVEL ? words.wilcoxon.differ : words.wilcoxon.alike}</h2>
    <p>{words.wilcoxon.wins(layers[0].name, wins.first, layers[1].name, wins.second, notes)}</p>
    <p class="muted">{words.wilcoxon.test(wilcoxon)}</p>
  </section>
{:else}
  <dl>
    {#each ["f1", "precision", "recall"] as const as measure (measure)}
      <div class="card">
        <dt>{words.measures[measure]}</dt>
        <dd class="figure">{ratio(total[measure])}</dd>
        <dd class="hint">{words.explained[measure](total)}</dd>
      </div>
    {/each}
  </dl>
{/if}
<div class="pair">
  {#each scores as evaluation, index}
    {const { name, device } = $derived(layers[index])}
    <div class="card stack tight">
      <div>
        <h3>{comparison ? name : words.byCategory}</h3>
        <p class="hint">{words.basis(notes, device && deviceName(device))}</p>
      </div>
      <ScoreTable {evaluation} label={words.scoresOf(name)} />
    </div>
  {/each}
  <F1Chart {scores} names={layers.map(({ name }) => name)} />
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
    font-size: 30px;
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    letter-spacing: -0.02em;
    line-height: 1.25;
  }

  .pair {
    display: flex;
    flex-wrap: wrap;
    gap: 16px;

    & > :global(*) {
      flex: 1 1 460px;
    }
  }
</style>
