<script lang="ts">
  import type { DeviceChoice, ModelId } from "../../main/api/types.ts";
  import Dialog from "../components/Dialog.svelte";
  import Select from "../components/Select.svelte";
  import { t } from "../locale/messages.ts";
  import { notices } from "../state/notices.svelte.ts";
  import { byId, totalOf } from "../state/options.ts";
  import { getProject } from "../state/project.svelte.ts";
  import { getView } from "../state/view.svelte.ts";
  import DeviceSelect from "./DeviceSelect.svelte";
  import { isTunable, taggersOf } from "./entries.ts";
  import Int8Checkbox from "./Int8Checkbox.svelte";
  import { deviceName } from "./names.ts";

  const { first, onclose }: { first: { model?: ModelId }; onclose: () => void } = $props();
  const project = getProject();
  const view = getView();
  const models = $derived(taggersOf(project.lists.models));
  const shown = byId(project.modelLayers, view.layer)?.model;
  let modelId = $derived(first.model ?? shown);
  let source = $state(view.filter.source);
  let int8 = $state(false);
  let device = $state<DeviceChoice>("auto");
  const model = $derived(byId(models, modelId) ?? models.at(0));
  const hasNotes = $derived(project.lists.sources.length > 0);

  async function tag(): Promise<void> {
    const tagging = project.make("layers.tag", {
      model: model!.id,
      source,
      device,
      int8: int8 && isTunable(model!),
    });
    if (source !== view.filter.source) view.showNotes({ filter: { source } });
    view.screen = "notes";
    const layer = await tagging;
    view.notes.offer(layer.id);
    Object.assign(view.scoring, { layer: undefined, gold: undefined, step: "scores" });
    const spans = totalOf(layer.categories);
    notices.tell("done", t.tag.done(spans, layer.notes, layer.device && deviceName(layer.device)));
  }
</script>

<Dialog
  title={t.tag.title}
  action={t.tag.action}
  ready={!!model && hasNotes}
  submit={() => void notices.attempt(tag)}
  {onclose}
>
  {#if !model}
    <p>{t.tag.noModels}</p>
  {:else if !hasNotes}
    <p>{t.tag.noNotes}</p>
  {:else}
    <Select
      label={t.tag.model}
      hint={t.tag.finds(model.card.categories)}
      options={models}
      bind:value={() => model.id, (id) => (modelId = id)}
    />
    <Select
      label={t.notes.source}
      hint={t.tag.newLayer}
      none={t.notes.allSources}
      options={project.lists.sources}
      bind:value={source}
    />
    <DeviceSelect bind:value={device} />
    <Int8Checkbox {model} bind:checked={int8} />
  {/if}
</Dialog>
