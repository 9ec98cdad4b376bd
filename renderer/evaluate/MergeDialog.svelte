<script lang="ts">
  import type { Layer } from "../../main/api/types.ts";
  import Category from "../components/Category.svelte";
  import Dialog from "../components/Dialog.svelte";
  import { t } from "../locale/messages.ts";
  import { getView } from "../state/view.svelte.ts";

  const { layers, onclose }: { layers: Layer[]; onclose: () => void } = $props();
  const { scoring } = getView();
  const words = t.evaluate.merge;
  const categories = $derived(
    [...new Set(layers.flatMap((layer) => layer.categories.map((it) => it.category)))].sort(),
  );
  const targets = new Map(scoring.merge.map(({ from, to }) => [from, to]));

  function submit(): void {
    scoring.merge = categories
      .map((from) => ({ from, to: targets.get(from) ?? from }))
      .filter(({ from, to }) => from !== to && categories.includes(to));
  }
</script>

<Dialog title={words.title} action={words.action} {submit} {onclose}>
  <p class="muted">{words.intro}</p>
  <table>
    <thead><tr><th>{t.common.category}</th><th>{words.countAs}</th></tr></thead>
    <tbody>
      {#each categories as from (from)}
        <tr>
          <th scope="row"><Category name={from} /></th>
          <td>
            <select
              aria-label={words.countNamedAs(from)}
              value={categories.find((to) => to === targets.get(from)) ?? from}
              onchange={({ currentTarget }) => targets.set(from, currentTarget.value)}
            >
              {#each categories as to (to)}<option value={to}>{to}</option>{/each}
            </select>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</Dialog>
