<script lang="ts">
  import { teachingChart } from "../../main/report/teaching-chart.ts";
  import Callout from "../components/Callout.svelte";
  import Chart from "../components/Chart.svelte";
  import { cancelAll } from "../jobs/job.ts";
  import { t } from "../locale/messages.ts";
  import { count, ratio } from "../locale/numbers.ts";
  import { call } from "../state/bridge.ts";
  import { getProject } from "../state/project.svelte.ts";
  import { Query } from "../state/query.svelte.ts";

  const props: { layer: number; sample: number } = $props();
  const project = getProject();
  const words = t.teach.curve;
  const { measures, range } = t.evaluate;
  // Scoring runs every model, so it waits for a change in one of these.
  const { layer, sample } = $derived(props);
  const models = $derived(project.lists.models.map(({ id }) => id).join());
  const curve = new Query(
    () => (void models, call("teaching.curve", { layer, sample })),
    () => cancelAll(project, "score"),
  );
</script>

{#if curve.loading}<progress aria-label={t.jobs.stages.scoring}></progress>{/if}
{#if curve.problem}
  <Callout kind="error">{curve.problem}</Callout>
{:else if curve.value?.points.length === 0}
  <p class="muted">{words.none}</p>
{:else if curve.value}
  {const { points, notes, leftOut } = $derived(curve.value)}
  <Chart draw={(width) => teachingChart(points, width, { ...words, ...measures, number: count })} />
  <table aria-label={words.title}>
    <thead>
      <tr>
        <th>{t.tag.model}</th>
        <th class="number">{words.reviewed}</th>
        <th class="number">{measures.f1}</th>
      </tr>
    </thead>
    <tbody>
      {#each points.toReversed() as { model, name, reviewed, f1, interval } (model)}
        <tr>
          <th scope="row">{name}</th>
          <td class="number">{count(reviewed)}</td>
          <td class="number">
            {ratio(f1)}
            {#if interval}<span class="hint">{range(interval, ratio)}</span>{/if}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="hint">{words.basis(notes)} {leftOut > 0 ? words.leftOut(leftOut) : ""}</p>
{/if}

<style>
  th,
  td {
    padding-block: 4px;
  }

  th {
    overflow-wrap: anywhere;
  }

  td {
    white-space: nowrap;
  }
</style>
