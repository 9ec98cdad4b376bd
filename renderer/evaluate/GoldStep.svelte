<script lang="ts">
  import FilePlus from "@lucide/svelte/icons/file-plus";
  import Highlighter from "@lucide/svelte/icons/highlighter";
  import type { Layer } from "../../main/api/types.ts";
  import SampleDialog from "../annotate/SampleDialog.svelte";
  import Select from "../components/Select.svelte";
  import { t } from "../locale/messages.ts";
  import { totalOf } from "../state/options.ts";
  import { getProject } from "../state/project.svelte.ts";
  import { getView } from "../state/view.svelte.ts";
  import Step from "./Step.svelte";

  const { gold }: { gold?: Layer } = $props();
  const project = getProject();
  const view = getView();
  const words = t.guide.gold;
  const hasNotes = $derived(project.lists.sources.length > 0);
  let sampling = $state(false);

  function annotate(layer: Layer): void {
    Object.assign(view.scoring, { gold: layer.id, step: "guide" });
    view.showNotes({ layer: layer.id });
  }
</script>

<Step number={1} {words}>
  {#if !gold}<p>{hasNotes ? words.none : words.noNotes}</p>{/if}
  <div class="row fields">
    {#if gold}
      <Select
        label={t.evaluate.gold}
        options={project.peopleLayers.map(({ id, name, notes, categories }) => ({
          id,
          name: words.option(name, notes, totalOf(categories)),
        }))}
        bind:value={() => gold.id, (id) => (view.scoring.gold = id)}
      />
    {/if}
    {#if gold?.sample}
      <button class={{ primary: gold.notes === 0 }} onclick={() => annotate(gold)}>
        <Highlighter />{words.resume}
      </button>
    {/if}
    {#if hasNotes}
      <button class={{ primary: !gold }} onclick={() => (sampling = true)}>
        {gold?.sample ? words.another : words.sample}
      </button>
    {/if}
    <button class={{ primary: !hasNotes }} onclick={() => view.pickNotes("files")}>
      <FilePlus />{t.notes.importFiles}
    </button>
  </div>
</Step>

{#if sampling}<SampleDialog ondrawn={annotate} onclose={() => (sampling = false)} />{/if}
