<script lang="ts">
  import FolderOpen from "@lucide/svelte/icons/folder-open";
  import Play from "@lucide/svelte/icons/play";
  import Upload from "@lucide/svelte/icons/upload";
  import type { Layer, ModelInfo, Renaming } from "../../main/api/types.ts";
  import Pane from "../components/Pane.svelte";
  import Screen from "../components/Screen.svelte";
  import Select from "../components/Select.svelte";
  import { t } from "../locale/messages.ts";
  import { importModel, modelKey, taggersOf } from "../models/entries.ts";
  import Int8Checkbox from "../models/Int8Checkbox.svelte";
  import { desktop } from "../state/bridge.ts";
  import { notices } from "../state/notices.svelte.ts";
  import { byId } from "../state/options.ts";
  import { getProject } from "../state/project.svelte.ts";
  import { Query } from "../state/query.svelte.ts";
  import { getView } from "../state/view.svelte.ts";
  import GoldStep from "./GoldStep.svelte";
  import Mapping from "./Mapping.svelte";
  import RecipeSelect from "./RecipeSelect.svelte";
  import { categoriesOf, withProposals } from "./request.ts";
  import Step from "./Step.svelte";

  interface Candidate {
    id: string;
    name: string;
    categories: string[];
    model?: ModelInfo;
    layer?: Layer;
  }
  const { gold, hasScores }: { gold?: Layer; hasScores: boolean } = $props();
  const project = getProject();
  const view = getView();
  const { scoring } = view;
  const words = t.guide;
  let chosen = $derived(view.model);
  let int8 = $state(false);
  let recipe = $state<string>();
  let busy = $state(false);

  const candidates = $derived<Candidate[]>([
    ...taggersOf(project.lists.models).map((model) => {
      return { id: modelKey(model), name: model.name, categories: model.card.categories, model };
    }),
    ...project.modelLayers
      .filter(({ model }) => model === undefined)
      .map((layer) => {
        const name = words.model.predictions(layer.name);
        return { id: `layer ${layer.id}`, name, categories: categoriesOf(layer), layer };
      }),
  ]);
  const candidate = $derived(byId(candidates, chosen) ?? likeliest());
  const isReady = $derived(!!gold?.notes && !!candidate);
  /** As JSON, so that a job that ends and refreshes the lists leaves the user's mapping be. */
  const sides = $derived(
    gold && candidate && JSON.stringify([candidate.categories, categoriesOf(gold)]),
  );
  const proposed = new Query(() =>
    sides ? withProposals([], ...(JSON.parse(sides) as [string[], string[]])) : undefined,
  );
  let merge = $derived(proposed.value ?? []);

  /** The model that last tagged the gold's notes, since another may be for another language. */
  function likeliest(): Candidate | undefined {
    const last = project.modelLayers.findLast(({ source }) => source === gold?.source);
    return candidates.find(({ model }) => model && model.id === last?.model) ?? candidates.at(0);
  }

  /** Stays on this screen while the work goes on, though a new layer would show its scores. */
  async function attempt(work: () => Promise<void>): Promise<void> {
    [busy, scoring.step] = [true, "guide"];
    await notices.attempt(work);
    busy = false;
  }

  async function show(layer: Promise<Layer> | Layer, mapping: Renaming[]): Promise<void> {
    const choices = { gold: gold!.id, merge: mapping, second: undefined, mode: "strict" };
    const { id } = await layer;
    Object.assign(scoring, { ...choices, layer: id, step: "scores" });
  }

  async function addModel(pick: "file" | "folder"): Promise<void> {
    const model = await importModel(project, pick);
    if (model) chosen = modelKey(model);
  }

  async function addPredictions(): Promise<void> {
    const [path] = await desktop("open", { title: words.model.import, pick: "file" });
    if (path)
      chosen = `layer ${(await project.make("predictions.import", { gold: gold!.id, path })).id}`;
  }

  function crossValidate(): Promise<void> {
    return show(project.make("predictions.crossValidate", { gold: gold!.id, recipe }), []);
  }

  function run(): Promise<void> {
    const { model, layer } = candidate!;
    return show(
      layer ?? project.make("layers.tag", { model: model!.id, layer: gold!.id, int8 }),
      merge,
    );
  }
</script>

<Screen title={t.menu.evaluate}>
  {#snippet actions()}
    {#if hasScores}<button onclick={() => (scoring.step = "scores")}>{words.back}</button>{/if}
    <button
      class="primary"
      disabled={!isReady || busy || proposed.loading}
      onclick={() => attempt(run)}
    >
      <Play />{words.run}
    </button>
  {/snippet}
  <Pane label={words.title}>
    {#if busy}<progress aria-label={t.jobs.title}></progress>{/if}
    <GoldStep {gold} />
    <Step number={2} words={words.model} waiting={!gold?.notes}>
      {#if candidate}
        <Select
          label={t.tag.model}
          options={candidates}
          bind:value={() => candidate.id, (id) => (chosen = id)}
        />
        <Int8Checkbox model={candidate.model} bind:checked={int8} />
      {/if}
      <div class="row wrap">
        <button
          class={{ primary: !candidate }}
          disabled={busy}
          onclick={() => attempt(() => addModel("file"))}
        >
          <Upload />{words.model.add}
        </button>
        <button disabled={busy} onclick={() => attempt(() => addModel("folder"))}>
          <FolderOpen />{t.models.importFolder}
        </button>
        <button disabled={busy} onclick={() => attempt(addPredictions)}>
          {words.model.import}
        </button>
      </div>
      <div class="row fields folds">
        <p class="hint grow">{words.model.orFolds}</p>
        <RecipeSelect bind:value={recipe} />
        <button disabled={busy} onclick={() => attempt(crossValidate)}>{words.model.folds}</button>
      </div>
    </Step>
    <Step number={3} words={words.mapping} waiting={!isReady}>
      <Mapping
        gold={gold!}
        model={candidate!.categories}
        proposed={proposed.value ?? []}
        bind:merge
      />
    </Step>
  </Pane>
</Screen>

<style>
  .folds {
    padding-top: 12px;
    border-top: 1px solid var(--line);

    & > :global(.field) {
      flex: 0 0 140px;
    }
  }
</style>
