<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import Undo from "@lucide/svelte/icons/undo-2";
  import Card from "../components/Card.svelte";
  import Category from "../components/Category.svelte";
  import Pane from "../components/Pane.svelte";
  import { singleClick } from "../components/single-click.ts";
  import { t } from "../locale/messages.ts";
  import { count } from "../locale/numbers.ts";
  import { call } from "../state/bridge.ts";
  import { totalOf } from "../state/options.ts";
  import { getProject } from "../state/project.svelte.ts";
  import { Query } from "../state/query.svelte.ts";
  import { getView } from "../state/view.svelte.ts";
  import MergeDialog from "./MergeDialog.svelte";
  import NameDialog from "./NameDialog.svelte";
  import Swatches from "./Swatches.svelte";

  const project = getProject();
  const view = getView();
  const words = t.categories;
  const { categories, layers } = $derived(project.lists);
  const uses = $derived(
    Map.groupBy(
      layers.flatMap((it) => it.categories),
      (it) => it.category,
    ),
  );
  const history = new Query(() => layers && call("history.read", {}));
  let dialog = $state.raw<{ kind: "name"; from?: string } | { kind: "merge"; from: string }>();
  const onclose = (): void => (dialog = undefined);
</script>

<Pane label={words.title}>
  <Card title={words.title} hint={words.hint}>
    {#snippet actions()}
      {#if history.value?.undo?.kind === "rename"}
        <button onclick={singleClick(() => view.retraceEdit("undo"))}>
          <Undo />{words.undo}
        </button>
      {/if}
      <button onclick={() => (dialog = { kind: "name" })}><Plus />{words.add.open}</button>
    {/snippet}
    {#if categories.length > 0}
      <table class="controls" aria-label={words.title}>
        <thead>
          <tr>
            <th>{t.common.category}</th>
            <th class="number">{words.spans}</th>
            <th class="colour">{words.colour}</th>
            <td></td>
          </tr>
        </thead>
        <tbody>
          {#each categories as category (category.name)}
            {const from = $derived(category.name)}
            <tr>
              <th scope="row"><Category name={from} /></th>
              <td class="number">{count(totalOf(uses.get(from) ?? []))}</td>
              <td class="colour"><Swatches {category} /></td>
              <td>
                <div class="row">
                  <button onclick={() => (dialog = { kind: "name", from })}>
                    {words.rename.open}<span class="unseen">{from}</span>
                  </button>
                  <button
                    disabled={categories.length < 2}
                    onclick={() => (dialog = { kind: "merge", from })}
                  >
                    {words.merge.open}<span class="unseen">{from}</span>
                  </button>
                </div>
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
    {:else}
      <p class="muted">{words.none}</p>
    {/if}
  </Card>
</Pane>

{#if dialog?.kind === "name"}<NameDialog from={dialog.from} {onclose} />{/if}
{#if dialog?.kind === "merge"}<MergeDialog from={dialog.from} {onclose} />{/if}

<style>
  .colour {
    padding-left: 40px;
  }

  button {
    position: relative;
  }
</style>
