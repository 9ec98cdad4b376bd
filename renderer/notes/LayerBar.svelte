<script lang="ts">
  import DeleteButton from "../components/DeleteButton.svelte";
  import Select from "../components/Select.svelte";
  import { t } from "../locale/messages.ts";
  import { byId, layerOptions } from "../state/options.ts";
  import { getProject } from "../state/project.svelte.ts";
  import type { Opened } from "./opening.ts";
  import type { Place } from "./place.svelte.ts";

  const { place, opened }: { place: Place; opened: Opened } = $props();
  const project = getProject();
  const { layers, own } = $derived(place.choice);
  const edited = $derived(opened.edited ?? own);
  const people = $derived([
    { id: own, name: t.notes.ownLayer },
    ...layerOptions(layers.filter(({ id, kind }) => kind !== "model" && id !== own)),
  ]);

  /** Suggestions go with the user's own layer. Over any other they must be asked for. */
  function edit(layer: number | undefined): void {
    const kept = opened.suggestions ?? (own ? undefined : null);
    // Leaving a sample must not show a model's spans in the note that was being annotated blind.
    if (place.sample || byId(layers, layer)?.sample) place.show({ layer });
    else place.showLayer(layer, layer === own ? kept : undefined);
  }
</script>

{#snippet remover(id: number | undefined, label: string)}
  {const layer = $derived(byId(layers, id))}
  {#if layer}
    <DeleteButton
      name={layerOptions([layer])[0].name}
      words={{ label, consequence: t.notes.deleteLayer.consequence }}
      kind="layers"
      id={layer.id}
    />
  {/if}
{/snippet}

<div class="row fields">
  <Select label={t.notes.layer} options={people} bind:value={() => edited, edit} />
  {@render remover(edited, t.notes.deleteLayer.label)}
  {#if !place.sample && project.modelLayers.length > 0}
    <Select
      label={t.notes.suggestions}
      none={t.common.none}
      options={project.modelLayers}
      bind:value={() => opened.suggestions, (id) => place.showLayer(edited, id ?? null)}
    />
    {@render remover(opened.suggestions, t.notes.deleteLayer.suggestions)}
  {/if}
  {#if !place.sample && layers.some(({ id }) => id !== edited)}
    <Select
      label={t.notes.beside}
      none={t.common.nothing}
      options={layerOptions(layers.filter(({ id }) => id !== edited || id === place.beside))}
      bind:value={place.beside}
    />
  {/if}
</div>

<style>
  div :global(.field) {
    max-width: 320px;
  }

  div > :global(button) {
    margin-left: -6px;
  }
</style>
