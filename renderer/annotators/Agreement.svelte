<script lang="ts">
  import Merge from "@lucide/svelte/icons/merge";
  import type { Agreement, Layer } from "../../main/api/types.ts";
  import Callout from "../components/Callout.svelte";
  import Card from "../components/Card.svelte";
  import Category from "../components/Category.svelte";
  import Select from "../components/Select.svelte";
  import { t } from "../locale/messages.ts";
  import { count, ratio } from "../locale/numbers.ts";
  import { call } from "../state/bridge.ts";
  import { byId } from "../state/options.ts";
  import { getProject } from "../state/project.svelte.ts";
  import { Query } from "../state/query.svelte.ts";
  import { getChoices } from "./choices.ts";
  import SettleDialog from "./SettleDialog.svelte";

  const project = getProject();
  const choices = getChoices();
  const words = t.annotators.agreement;
  // One's own layer, the other annotators', and last the gold that they were settled into.
  const rankOf = ({ id, kind }: Layer): number =>
    id === project.ownLayer?.id ? 0 : kind === "annotator" ? 1 : 2;
  const layers = $derived(project.peopleLayers.toSorted((a, b) => rankOf(a) - rankOf(b)));
  const first = $derived(
    byId(layers, choices.first) ?? layers.find(({ id }) => id !== choices.second) ?? layers[0],
  );
  const others = $derived(layers.filter(({ id }) => id !== first.id));
  const second = $derived(byId(others, choices.second) ?? others.at(0));
  const agreement = new Query(
    () => second && call("annotators.agreement", { layers: [first.id, second.id] }),
  );
  const result = $derived(agreement.loading ? undefined : agreement.value);
  let asking = $state(false);
</script>

{#snippet figures(row: Agreement["total"])}
  {#each [row.first, row.second, row.both] as spans}<td class="number">{count(spans)}</td>{/each}
  {#each [row.f1, row.kappa] as value}
    <td class="number">{value === undefined ? "–" : ratio(value)}</td>
  {/each}
{/snippet}

<Card title={words.title} hint={words.hint}>
  {#if second}
    <div class="row fields">
      <Select
        label={words.first}
        options={layers}
        bind:value={() => first.id, (id) => (choices.first = id)}
      />
      <Select
        label={words.second}
        options={others}
        bind:value={() => second.id, (id) => (choices.second = id)}
      />
      <button class="primary" disabled={!result?.notes} onclick={() => (asking = true)}>
        <Merge />{t.settle.open}
      </button>
    </div>
    {#if result?.notes}
      <table aria-label={words.title}>
        <thead>
          <tr>
            <th>{t.common.category}</th>
            {#each [first.name, second.name, words.both, t.evaluate.measures.f1, words.kappa] as name}
              <th class="number">{name}</th>
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each result.categories as row (row.category)}
            <tr><th scope="row"><Category name={row.category} /></th>{@render figures(row)}</tr>
          {/each}
        </tbody>
        <tfoot>
          <tr><th scope="row">{t.evaluate.total}</th>{@render figures(result.total)}</tr>
        </tfoot>
      </table>
      <p class="hint">{words.basis(result.notes)}</p>
      {#if first.prefilledBy && second.prefilledBy}
        <Callout kind="warning">{words.prefilled}</Callout>
      {/if}
    {:else if result}
      <Callout kind="info">{words.nothingShared}</Callout>
    {:else if agreement.loading}
      <progress aria-label={words.title}></progress>
    {:else if agreement.problem}
      <Callout kind="error">{agreement.problem}</Callout>
    {/if}
  {:else}
    <p class="muted">{words.needsTwo}</p>
  {/if}
</Card>

{#if asking && second}
  <SettleDialog layers={[first.id, second.id]} onclose={() => (asking = false)} />
{/if}

<style>
  table {
    table-layout: fixed;
    overflow-wrap: anywhere;
  }
</style>
