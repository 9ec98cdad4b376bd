<script lang="ts">
  import type { Layer } from "../../main/api/types.ts";
  import Dialog from "../components/Dialog.svelte";
  import Input from "../components/Input.svelte";
  import Select from "../components/Select.svelte";
  import { t } from "../locale/messages.ts";
  import { taggersOf } from "../models/entries.ts";
  import { getProject } from "../state/project.svelte.ts";

  interface Props {
    /** Leaves out the choice of starting from a model's spans. */
    blind?: boolean;
    ondrawn: (layer: Layer) => void;
    onclose: () => void;
  }
  const { blind, ondrawn, onclose }: Props = $props();
  const project = getProject();
  const words = t.annotate.sample;
  let source = $state<number>();
  let prefill = $state<number>();
  let size = $state(50);
  let seed = $state(1 + project.goldLayers.filter(({ sample }) => sample).length);
  let listed = $state(taggersOf(project.lists.models).at(0)?.card.categories.join(", ") ?? "");
  const categories = $derived(
    listed
      .split(/[,;，；、]/)
      .map((name) => name.trim())
      .filter(Boolean),
  );

  async function submit(): Promise<void> {
    const request = { name: words.name, source, size, seed, categories, prefill };
    const layer = await project.make("drafts.sample", request);
    ondrawn(layer);
  }
</script>

<Dialog title={words.title} action={words.action} ready={categories.length > 0} {submit} {onclose}>
  <p class="muted">{words.intro}</p>
  <Select
    label={t.notes.source}
    none={t.notes.allSources}
    options={project.lists.sources}
    bind:value={source}
  />
  <div class="columns">
    <Input label={words.size} type="number" min="1" max="10000" required bind:value={size} />
    <Input label={words.seed} hint={words.seedHint} type="number" required bind:value={seed} />
  </div>
  <Input label={words.categories} hint={words.categoriesHint} required bind:value={listed} />
  {#if !blind && project.modelLayers.length > 0}
    <Select
      label={words.prefill}
      hint={words.prefillHint}
      none={words.blank}
      options={project.modelLayers}
      bind:value={prefill}
    />
  {/if}
</Dialog>
