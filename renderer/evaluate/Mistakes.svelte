<script lang="ts">
  import type { Evaluation, Mistake } from "../../main/api/types.ts";
  import { matrixOf } from "../../main/report/confusion.ts";
  import Card from "../components/Card.svelte";
  import Category from "../components/Category.svelte";
  import { t } from "../locale/messages.ts";
  import Confusion from "./Confusion.svelte";
  import Count from "./Count.svelte";

  const { evaluation }: { evaluation: Evaluation } = $props();
  const words = t.evaluate;
</script>

{#snippet list(mistakes: Mistake[], count: "missed" | "spurious", system: number)}
  <Card title={words.commonest[count]}>
    <table aria-label={words.commonest[count]}>
      <tbody>
        {#each mistakes as { mention, category, count: times }}
          <tr>
            <th scope="row" class="clip" title={mention}>{mention}</th>
            <td class="clip"><Category name={category} /></td>
            <td class="number">
              <Count value={times} focus={{ system, count, category, mention }} />
            </td>
          </tr>
        {:else}
          <tr><td class="muted">{t.common.none}</td></tr>
        {/each}
      </tbody>
    </table>
  </Card>
{/snippet}

{#each evaluation.systems as { name, confusion, misses, falseFinds }, system}
  {const matrix = $derived(matrixOf(confusion))}
  <h2>{evaluation.comparison ? words.errorsOf(name) : words.errors}</h2>
  {#if matrix}
    <div class="cards"><Card {...words.confusion}><Confusion {matrix} {system} /></Card></div>
  {/if}
  <div class="cards">
    {@render list(misses, "missed", system)}
    {@render list(falseFinds, "spurious", system)}
  </div>
{/each}

<style>
  h2 {
    margin: 12px 0 -6px;
  }

  table {
    table-layout: fixed;
  }

  th,
  td {
    padding-block: 3px;
  }

  th {
    width: 50%;
  }

  .number {
    justify-content: end;
    width: 70px;
  }
</style>
