<script lang="ts">
  import type { Evaluation, Score } from "../../main/api/types.ts";
  import Category from "../components/Category.svelte";
  import { t } from "../locale/messages.ts";
  import { count, ratio } from "../locale/numbers.ts";

  const { evaluation, label }: { evaluation: Evaluation; label: string } = $props();
  const { measures, total } = t.evaluate;
</script>

{#snippet cells({ precision, recall, f1, gold }: Score)}
  {#each [ratio(precision), ratio(recall), ratio(f1), count(gold)] as figure}
    <td class="number">{figure}</td>
  {/each}
{/snippet}

<table aria-label={label}>
  <thead>
    <tr>
      <th>{t.common.category}</th>
      {#each ["precision", "recall", "f1", "support"] as const as measure (measure)}
        <th class="number">{measures[measure]}</th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each evaluation.categories as score (score.category)}
      <tr><th scope="row"><Category name={score.category} /></th>{@render cells(score)}</tr>
    {/each}
  </tbody>
  <tfoot>
    <tr><th scope="row">{total}</th>{@render cells(evaluation.total)}</tr>
  </tfoot>
</table>

<style>
  th[scope="row"] {
    overflow-wrap: anywhere;
  }
</style>
