<script lang="ts">
  import type { Layer, Renaming } from "../../main/api/types.ts";
  import Category from "../components/Category.svelte";
  import { t } from "../locale/messages.ts";
  import { categoriesOf } from "./request.ts";

  interface Props {
    gold: Layer;
    /** The model's categories. */
    model: string[];
    proposed: Renaming[];
    merge: Renaming[];
  }
  let { gold, model, proposed, merge = $bindable() }: Props = $props();
  const words = t.evaluate.merge;
  const golds = $derived(categoriesOf(gold));
  const categories = $derived([...new Set([...model, ...golds])]);

  function targetOf(category: string): string | null {
    const renaming = merge.find(({ from }) => from === category);
    return renaming ? renaming.to : category;
  }

  function choose(from: string, to: string | null): void {
    merge = [
      ...merge.filter((other) => other.from !== from),
      ...(to === from ? [] : [{ from, to }]),
    ];
  }

  function remarkOn(category: string): string {
    const to = targetOf(category);
    if (proposed.some((it) => it.from === category && it.to === to)) return words.proposed;
    if (to !== category) return "";
    if (!golds.includes(category)) return words.allSpurious;
    return model.some((own) => targetOf(own) === category) ? "" : words.allMissed;
  }
</script>

<table aria-label={words.title}>
  <thead>
    <tr><th>{t.common.category}</th><th>{words.usedBy}</th><th>{words.countAs}</th><td></td></tr>
  </thead>
  <tbody>
    {#each categories as from (from)}
      {const targets = $derived([...new Set([from, ...golds]), null])}
      <tr>
        <th scope="row"><Category name={from} /></th>
        <td class="muted">{words.sides(model.includes(from), golds.includes(from))}</td>
        <td>
          <select
            aria-label={words.countNamedAs(from)}
            bind:value={
              () => Math.max(0, targets.indexOf(targetOf(from))), (at) => choose(from, targets[at])
            }
          >
            {#each targets as to, at}<option value={at}>{to ?? words.ignore}</option>{/each}
          </select>
        </td>
        <td class="hint">{remarkOn(from)}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    table-layout: fixed;
    overflow-wrap: anywhere;
  }

  tbody :is(th, td) {
    padding-block: 4px;
  }
</style>
