<script lang="ts">
  import type { ScoringMode, SystemResult } from "../../main/api/types.ts";
  import Card from "../components/Card.svelte";
  import { t } from "../locale/messages.ts";
  import { ratio } from "../locale/numbers.ts";
  import { getView } from "../state/view.svelte.ts";

  const MODES: ScoringMode[] = ["strict", "overlap", "boundaries", "classification"];
  const { systems }: { systems: SystemResult[] } = $props();
  const { scoring } = getView();
  const words = t.evaluate;
</script>

<Card title={words.byMode}>
  <table aria-label={words.byMode}>
    <thead>
      <tr>
        <th>{words.mode}</th>
        {#each systems as { name }}
          <th class="number">{systems.length > 1 ? name : words.measures.f1}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each MODES as mode (mode)}
        {const totals = $derived(
          systems.flatMap(({ modes }) => modes.find((it) => it.mode === mode)?.total ?? []),
        )}
        <tr>
          <th scope="row">
            {words.modes[mode].name}
            <p class="hint">{words.modes[mode].hint}</p>
          </th>
          {#each totals as { f1, intervals }}
            <td class="number">
              {ratio(f1)}
              {#if intervals.f1}<p class="hint">{words.range(intervals.f1, ratio)}</p>{/if}
            </td>
          {:else}
            <td class="number" colspan={systems.length}>
              {#if systems.every(({ hash }) => hash)}
                <button onclick={() => (scoring.mode = mode)}>{words.score}</button>
              {:else}
                <span class="hint">{words.needsModel}</span>
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</Card>

<style>
  td {
    white-space: nowrap;
  }
</style>
