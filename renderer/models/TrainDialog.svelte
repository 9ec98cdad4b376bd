<script lang="ts">
  import FolderOpen from "@lucide/svelte/icons/folder-open";
  import type { DeviceChoice, ModelId } from "../../main/api/types.ts";
  import Callout from "../components/Callout.svelte";
  import Checkbox from "../components/Checkbox.svelte";
  import Dialog from "../components/Dialog.svelte";
  import Input from "../components/Input.svelte";
  import Select from "../components/Select.svelte";
  import { t } from "../locale/messages.ts";
  import { call, problemOf } from "../state/bridge.ts";
  import { byId } from "../state/options.ts";
  import { getProject } from "../state/project.svelte.ts";
  import { Query } from "../state/query.svelte.ts";
  import { getView } from "../state/view.svelte.ts";
  import ChunkerSelect from "./ChunkerSelect.svelte";
  import DeviceSelect from "./DeviceSelect.svelte";
  import { followTraining, importModel, isTunable, taggersOf } from "./entries.ts";
  import Estimate from "./Estimate.svelte";
  import Settings, { type Learning } from "./Settings.svelte";

  const { first, onclose }: { first: { termList?: number }; onclose: () => void } = $props();
  const project = getProject();
  const view = getView();
  const words = t.train;
  const recipes = new Query(() => call("recipes.list", {}));

  // The largest gold is the likeliest to be meant for training, and the smaller for testing.
  const largest = project.peopleLayers.toSorted((a, b) => b.notes - a.notes).at(0)?.id;
  const newestTerms = largest ? undefined : project.lists.termLists.at(-1)?.id;
  let gold = $derived(first.termList ? undefined : largest);
  let termList = $derived(first.termList ?? newestTerms);
  let recipe = $derived(recipes.value?.find(({ isDefault }) => isDefault) ?? recipes.value?.[0]);
  let name = $state("");
  let device = $state<DeviceChoice>("auto");
  let dev = $state<number>();
  let unlabelled = $state(true);
  let embeddings = $state<number>();
  let chunker = $state<ModelId>();
  let learning = $state<Learning>({ settings: {}, seed: 1 });
  let adding = $state(false);
  let problem = $state<string>();
  let chosenBase = $state<ModelId>();
  let teacherId = $state<ModelId>();

  const isTransformer = $derived(recipe?.name === "transformer");
  const bases = $derived(project.lists.models.filter(isTunable).toReversed());
  const base = $derived(isTransformer ? (byId(bases, chosenBase) ?? bases.at(0))?.id : undefined);
  const teacher = $derived(recipe?.name === "fast" ? teacherId : undefined);
  const hasData = $derived(!!(gold ?? termList ?? teacher));
  const ready = $derived(!!recipe && hasData && (!isTransformer || !!base));
  const request = $derived({
    recipe: recipe?.name,
    gold,
    termList,
    dev: dev === gold || isTransformer ? undefined : dev,
    unlabelled: unlabelled || !!teacher,
    embeddings: recipe?.name === "dnn" ? embeddings : undefined,
    chunker: recipe?.name === "bow" ? chunker : undefined,
    base,
    teacher,
    ...learning,
  });

  function submit(): void {
    const own = { name: name.trim() || undefined, device };
    followTraining(view, project.make("models.train", { ...request, ...own }));
  }

  async function addBase(): Promise<void> {
    [adding, problem] = [true, undefined];
    try {
      chosenBase = (await importModel(project, "folder"))?.id ?? chosenBase;
    } catch (error) {
      problem = problemOf(error);
    }
    adding = false;
  }
</script>

<Dialog title={words.title} action={words.action} width={680} {ready} {submit} {onclose}>
  {#if !hasData}<Callout kind="info">{words.needsData}</Callout>{/if}
  <div class="columns">
    <Select {...words.gold} none={t.common.none} options={project.peopleLayers} bind:value={gold} />
    <Select
      {...words.termList}
      none={t.common.none}
      options={project.lists.termLists}
      bind:value={termList}
    />
    <Select
      label={words.recipe}
      hint={recipe && words.recipes[recipe.name]}
      options={(recipes.value ?? []).map((id) => ({
        id,
        name: id.isDefault ? words.recommended(id.name) : id.name,
      }))}
      bind:value={() => recipe, (next) => ([recipe, learning.settings] = [next, {}])}
    />
    <DeviceSelect bind:value={device} />
    {#if isTransformer}
      <Select
        {...words.base}
        none={base ? undefined : t.common.none}
        options={bases}
        bind:value={() => base, (id) => (chosenBase = id)}
      />
      <button type="button" disabled={adding} onclick={addBase}>
        <FolderOpen />{t.models.importFolder}
      </button>
    {:else if recipe?.name === "fast"}
      <Select
        {...words.teacher}
        none={t.common.none}
        options={taggersOf(project.lists.models)}
        bind:value={teacherId}
      />
    {/if}
    <Input
      label={t.common.name}
      placeholder={t.common.optional}
      maxlength={200}
      bind:value={name}
    />
  </div>
  {#if isTransformer && problem}<Callout kind="error">{problem}</Callout>{/if}
  {#if isTransformer && ready}<Estimate {request} />{/if}
  <Settings schema={recipe?.settings ?? {}} bind:learning>
    {#if !isTransformer}
      <Select
        {...words.dev}
        options={project.peopleLayers.filter(({ id }) => id !== gold)}
        bind:value={dev}
      />
    {/if}
    {#if recipe?.name === "dnn"}
      <Select {...words.embeddings} options={project.lists.embeddings} bind:value={embeddings} />
    {:else if recipe?.name === "bow"}
      <ChunkerSelect bind:value={chunker} />
    {/if}
    <Checkbox {...words.unlabelled} bind:checked={unlabelled} />
  </Settings>
</Dialog>

<style>
  /* Level with the list beside it, below that list's label. */
  button {
    place-self: start;
    margin-top: 22px;
  }
</style>
