<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import type { Comparison, Evaluation, Layer } from "../../main/api/types.ts";
  import Callout from "../components/Callout.svelte";
  import Pane from "../components/Pane.svelte";
  import Screen from "../components/Screen.svelte";
  import Select from "../components/Select.svelte";
  import { cancelAll } from "../jobs/job.ts";
  import { t } from "../locale/messages.ts";
  import ChunkerSelect from "../models/ChunkerSelect.svelte";
  import { call } from "../state/bridge.ts";
  import { byId, optionsOf } from "../state/options.ts";
  import { getProject } from "../state/project.svelte.ts";
  import { Query } from "../state/query.svelte.ts";
  import { getView } from "../state/view.svelte.ts";
  import MergeDialog from "./MergeDialog.svelte";
  import Results from "./Results.svelte";

  const { gold, layer }: { gold: Layer; layer: Layer } = $props();
  const project = getProject();
  const view = getView();
  const { scoring } = view;
  const words = t.evaluate;
  let merging = $state(false);

  const others = $derived(project.modelLayers.filter(({ id }) => id !== layer.id));
  const second = $derived(byId(others, scoring.second));
  const layers = $derived(second ? [layer, second] : [layer]);

  const outcome = new Query(
    async (): Promise<{ layers: Layer[]; scores: Evaluation[]; comparison?: Comparison }> => {
      const { mode, merge, chunker } = scoring;
      const [shown, how] = [layers, { gold: gold.id, mode, merge, chunker }];
      if (!second) {
        return { layers: shown, scores: [await call("layers.score", { ...how, layer: layer.id })] };
      }
      const comparison = await call("layers.compare", {
        ...how,
        first: layer.id,
        second: second.id,
      });
      return { layers: shown, scores: [comparison.first, comparison.second], comparison };
    },
    () => cancelAll(project, "score"),
  );
</script>

<Screen title={t.menu.evaluate}>
  {#snippet actions()}
    <button onclick={() => (merging = true)}>{words.merge.open}</button>
    <button onclick={() => (view.dialog = { kind: "export", layer: layer.id, gold: gold.id })}>
      <Download />{t.common.export}
    </button>
  {/snippet}
  <Pane label={words.results}>
    <div class="stack tight">
      <div class="choices">
        <Select
          label={words.layer}
          options={project.modelLayers}
          bind:value={() => layer.id, (id) => (scoring.layer = id)}
        />
        <Select
          label={words.second}
          none={t.common.nothing}
          options={others}
          bind:value={scoring.second}
        />
        <Select
          label={words.gold}
          options={project.goldLayers}
          bind:value={() => gold.id, (id) => (scoring.gold = id)}
        />
        <Select label={words.mode} options={optionsOf(words.modes)} bind:value={scoring.mode} />
        {#if scoring.mode === "adjusted"}<ChunkerSelect bind:value={scoring.chunker} />{/if}
      </div>
      <p class="hint">
        {words.modes[scoring.mode].hint}
        {#if scoring.merge.length > 0}<strong>{words.merge.applied(scoring.merge)}</strong>{/if}
      </p>
    </div>
    {#if outcome.loading}
      <progress aria-label={t.jobs.stages.scoring}></progress>
    {:else if outcome.problem}
      <Callout kind="error">{outcome.problem}</Callout>
    {:else if outcome.value}
      <Results {...outcome.value} />
    {/if}
  </Pane>
</Screen>

{#if merging}<MergeDialog layers={[gold, ...layers]} onclose={() => (merging = false)} />{/if}

<style>
  .choices {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 12px;
  }
</style>
