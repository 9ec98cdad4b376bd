<script lang="ts">
  import Callout from "../components/Callout.svelte";
  import Dialog from "../components/Dialog.svelte";
  import Radios from "../components/Radios.svelte";
  import Select from "../components/Select.svelte";
  import { t } from "../locale/messages.ts";
  import { call } from "../state/bridge.ts";
  import { fileName, pickTarget } from "../state/files.ts";
  import { notices } from "../state/notices.svelte.ts";
  import { byId, layerOptions } from "../state/options.ts";
  import { getProject } from "../state/project.svelte.ts";

  const { first, onclose }: { first: { layer?: number; gold?: number }; onclose: () => void } =
    $props();
  const project = getProject();
  const { layers } = $derived(project.lists);
  let layerId = $derived(first.layer);
  let gold = $derived(first.gold);
  let format = $state<keyof typeof t.export.formats>("conll");
  const layer = $derived(byId(layers, layerId) ?? layers.at(-1));
  const canPair = $derived(
    format === "conll" && layer?.kind === "model" && project.goldLayers.length > 0,
  );

  async function submit(): Promise<boolean> {
    const request = { layer: layer!.id, format, gold: canPair ? gold : undefined };
    const target = await pickTarget(t.export.title, format, layer!.name);
    if (!target) return false;
    void notices.attempt(async () => {
      const { notes, lostSpans, leftOut } = await call("layers.export", { ...request, ...target });
      notices.tell("done", t.export.done(notes, fileName(target.path)));
      if (leftOut > 0) notices.tell("warning", t.evaluate.leftOut(leftOut));
      if (lostSpans > 0) notices.tell("warning", t.export.lost(lostSpans));
    });
    return true;
  }
</script>

<Dialog
  title={t.export.title}
  action={t.export.action}
  width={560}
  ready={!!layer}
  {submit}
  {onclose}
>
  {#if layer}
    <Select
      label={t.notes.layer}
      hint={t.export.covers(layer.notes)}
      options={layerOptions(layers)}
      bind:value={() => layer.id, (id) => (layerId = id)}
    />
    <Radios
      legend={t.export.format}
      options={t.export.formats}
      value={format}
      onchange={(choice) => (format = choice)}
    />
    {#if canPair}
      <Select
        label={t.export.gold}
        hint={t.export.goldHint}
        none={t.common.none}
        options={project.goldLayers}
        bind:value={gold}
      />
    {/if}
    <Callout kind="warning">{t.export.unencrypted}</Callout>
  {:else}
    <p>{t.export.noLayers}</p>
  {/if}
</Dialog>
