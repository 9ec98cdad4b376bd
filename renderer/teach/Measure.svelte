<script lang="ts">
  import EyeOff from "@lucide/svelte/icons/eye-off";
  import type { Layer } from "../../main/api/types.ts";
  import SampleDialog from "../annotate/SampleDialog.svelte";
  import Card from "../components/Card.svelte";
  import Select from "../components/Select.svelte";
  import { t } from "../locale/messages.ts";
  import { call } from "../state/bridge.ts";
  import { byId } from "../state/options.ts";
  import { getProject } from "../state/project.svelte.ts";
  import { Query } from "../state/query.svelte.ts";
  import { getView } from "../state/view.svelte.ts";
  import { getChoices } from "./choices.ts";
  import Curve from "./Curve.svelte";

  const { layer }: { layer?: Layer } = $props();
  const project = getProject();
  const view = getView();
  const choices = getChoices();
  const words = t.teach.measure;
  const samples = $derived(project.goldLayers.filter((it) => it.sample && !it.prefilledBy));
  const sample = $derived(byId(samples, choices.sample) ?? samples.at(-1));
  const drawn = new Query(() => sample && call("drafts.list", { layer: sample.id }));
  let drawing = $state(false);

  function annotate({ id }: Layer): void {
    choices.sample = id;
    view.showNotes({ layer: id });
  }
</script>

<Card title={words.title} hint={words.hint}>
  {#if samples.length > 1}
    <Select
      label={words.sample}
      options={samples}
      bind:value={() => sample!.id, (id) => (choices.sample = id)}
    />
  {/if}
  <div class="row">
    {#if sample}
      <p class="grow">{drawn.value && words.progress(sample.notes, drawn.value.length)}</p>
      <button onclick={() => annotate(sample)}><EyeOff />{words.annotate}</button>
    {:else}
      <p class="grow">{words.noSample}</p>
      <button onclick={() => (drawing = true)}><EyeOff />{words.draw}</button>
    {/if}
  </div>
  {#if sample?.notes && layer}
    {#key `${layer.id} ${sample.id}`}<Curve layer={layer.id} sample={sample.id} />{/key}
  {/if}
</Card>

{#if drawing}<SampleDialog blind ondrawn={annotate} onclose={() => (drawing = false)} />{/if}
