<script lang="ts">
  import type { ConfusionCell, Focus } from "../../main/api/types.ts";
  import type { Matrix } from "../../main/report/confusion.ts";
  import { t } from "../locale/messages.ts";
  import Count from "./Count.svelte";

  const { matrix, system }: { matrix: Matrix; system: number } = $props();
  const { counts, confusion } = t.evaluate;

  function focusOn({ gold, predicted }: ConfusionCell): Focus {
    if (gold !== null) return { system, count: "gold", category: gold, against: predicted };
    return { system, count: "spurious", category: predicted!, against: null };
  }
</script>

<table aria-label={confusion.title} style:min-width="{76 * (matrix.axis.length + 1)}px">
  <thead>
    <tr>
      <th>{t.evaluate.gold}</th>
      {#each matrix.axis as name}<th class="cell">{name ?? counts.missed}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each matrix.rows as cells, row}
      <tr>
        <th scope="row">{matrix.axis[row] ?? counts.spurious}</th>
        {#each cells as cell}
          <td class={["cell", { right: cell.gold === cell.predicted }]} style:--shade={cell.shade}>
            {#if cell.gold !== null || cell.predicted !== null}
              <Count value={cell.count} focus={focusOn(cell)} />
            {/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    table-layout: fixed;
    overflow-wrap: anywhere;
  }

  table .cell {
    justify-content: center;
    padding-inline: 6px;
    text-align: center;
  }

  td {
    --tone: var(--danger);
    height: 39px;
    background: color-mix(in srgb, var(--tone) calc(var(--shade) * 6%), var(--surface));

    & :global(button.link) {
      color: var(--ink);
    }
  }

  .right {
    --tone: var(--accent);
  }
</style>
