<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import Send from "@lucide/svelte/icons/send";
  import type { Focus, Layer } from "../../main/api/types.ts";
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
  import Breakdowns from "./Breakdowns.svelte";
  import ExamplesDialog from "./ExamplesDialog.svelte";
  import MergeDialog from "./MergeDialog.svelte";
  import Mistakes from "./Mistakes.svelte";
  import ReportDialog from "./ReportDialog.svelte";
  import { categoriesOf, setOpener } from "./request.ts";
  import Results from "./Results.svelte";

  const { gold, layer }: { gold: Layer; layer: Layer } = $props();
  const project = getProject();
  const view = getView();
  const { scoring } = view;
  const words = t.evaluate;
  let dialog = $state<"merge" | "report">();
  let focus = $state.raw<Focus>();
  let by = $state<string>();
  setOpener((opened) => (focus = opened));
  const onclose = (): void => (dialog = focus = undefined);

  const others = $derived(project.modelLayers.filter(({ id }) => id !== layer.id));
  const second = $derived(byId(others, scoring.second));
  const layers = $derived(second ? [layer, second] : [layer]);
  const predicted = $derived(
    layers.flatMap(
      (each) => byId(project.lists.models, each.model)?.card.categories ?? categoriesOf(each),
    ),
  );
  /** A mapping that was made for other layers must not reach these, or their report. */
  const merge = $derived(
    scoring.merge.filter(({ from, to }) => {
      const golds = categoriesOf(gold);
      return [...golds, ...predicted].includes(from) && (to === null || golds.includes(to));
    }),
  );
  const request = $derived({
    gold: gold.id,
    layers: layers.map(({ id }) => id),
    mode: scoring.mode,
    chunker: scoring.chunker,
    merge,
  });
  const outcome = new Query(
    () => call("scores.evaluate", request),
    () => cancelAll(project, "score"),
  );
  const evaluation = $derived(outcome.loading ? undefined : outcome.value);

  function startAnew(): void {
    Object.assign(scoring, { gold: gold.id, step: "guide" });
  }
</script>

<Screen title={t.menu.evaluate}>
  {#snippet actions()}
    <button onclick={startAnew}>{t.guide.title}</button>
    <button onclick={() => (dialog = "merge")}>{words.merge.open}</button>
    <button onclick={() => (view.dialog = { kind: "export", layer: layer.id, gold: gold.id })}>
      <Download />{t.common.export}
    </button>
    <button class="primary" disabled={!evaluation} onclick={() => (dialog = "report")}>
      <Send />{t.report.open}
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
          options={project.peopleLayers}
          bind:value={() => gold.id, (id) => (scoring.gold = id)}
        />
        <Select label={words.mode} options={optionsOf(words.modes)} bind:value={scoring.mode} />
        {#if scoring.mode === "adjusted"}<ChunkerSelect bind:value={scoring.chunker} />{/if}
      </div>
      <p class="hint">
        {words.modes[scoring.mode].hint}
        {#if merge.length > 0}<strong>{words.merge.applied(merge)}</strong>{/if}
        {#if gold.sample}
          <button class="link" onclick={() => view.showNotes({ layer: gold.id })}>
            {t.guide.gold.more}
          </button>
        {/if}
      </p>
    </div>
    {#if evaluation}
      <Results {evaluation} {layers} />
      <Mistakes {evaluation} />
      <Breakdowns {evaluation} {request} bind:by />
    {:else if outcome.loading}
      <progress aria-label={t.jobs.stages.scoring}></progress>
    {:else if outcome.problem}
      <Callout kind="error">{outcome.problem}</Callout>
      <div><button onclick={startAnew}>{words.resolve}</button></div>
    {/if}
  </Pane>
</Screen>

{#if dialog === "merge"}<MergeDialog {gold} model={predicted} chosen={merge} {onclose} />{/if}
{#if dialog === "report"}<ReportDialog request={{ ...request, by }} {onclose} />{/if}
{#if focus}<ExamplesDialog request={{ ...request, by }} {focus} {onclose} />{/if}

<style>
  .choices {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 12px;
  }
</style>
