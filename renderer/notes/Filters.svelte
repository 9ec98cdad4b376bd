<script lang="ts">
  import type { SpanFilter } from "../../main/api/types.ts";
  import { QUALIFIERS } from "../../main/text/qualifier-names.ts";
  import Input from "../components/Input.svelte";
  import Select from "../components/Select.svelte";
  import { t } from "../locale/messages.ts";
  import { call } from "../state/bridge.ts";
  import { byId, layerOptions } from "../state/options.ts";
  import { getProject } from "../state/project.svelte.ts";
  import { Query } from "../state/query.svelte.ts";
  import type { Place } from "./place.svelte.ts";
  import Suggesting from "./Suggesting.svelte";

  const SUGGESTED = 20;
  const { place }: { place: Place } = $props();
  const project = getProject();
  const words = t.filters;
  const { filter } = $derived(place);
  const layers = $derived(place.sample ? [place.sample] : project.lists.layers);
  const fields = new Query(() => call("notes.fields", {}));
  let chosenLayer = $state<number>();
  let chosenKey = $state<string>();

  const layer = $derived(
    byId(layers, filter.spans?.layer ?? chosenLayer ?? place.shown) ?? layers.at(-1),
  );
  const key = $derived(filter.meta?.key ?? chosenKey ?? fields.value?.[0]?.key);
  const review = $derived(filter.review?.state === "any" ? undefined : filter.review?.state);
  const named = <Id extends string>(
    ids: readonly Id[],
    names?: Record<Id, string>,
  ): { id: Id | undefined; name: string }[] => ids.map((id) => ({ id, name: names?.[id] ?? id }));

  function narrowSpans(change: Partial<SpanFilter>): void {
    const spans = { ...filter.spans, layer: layer!.id, ...change };
    chosenLayer = spans.layer;
    place.narrow({ spans: spans.category || spans.mention || spans.qualifier ? spans : undefined });
  }

  async function mentions(query: string): Promise<string[]> {
    const request = { layer: layer!.id, category: filter.spans?.category, query, limit: SUGGESTED };
    return (await call("mentions.list", request)).items.map(({ mention }) => mention);
  }

  async function patients(query: string): Promise<string[]> {
    return (await call("patients.list", { query, limit: SUGGESTED })).items.map((it) => it.patient);
  }
</script>

{#if layer}
  <fieldset class="columns">
    <legend>{words.withSpan}</legend>
    <Select
      label={t.common.category}
      none={words.any}
      options={named(project.lists.categories.map(({ name }) => name))}
      bind:value={() => filter.spans?.category, (category) => narrowSpans({ category })}
    />
    <Select
      label={words.qualifier}
      none={words.any}
      options={named(["affirmed", ...QUALIFIERS], t.qualifiers)}
      bind:value={() => filter.spans?.qualifier, (qualifier) => narrowSpans({ qualifier })}
    />
    <Suggesting
      label={t.notes.mention}
      value={filter.spans?.mention}
      suggest={mentions}
      onchange={(mention) => narrowSpans({ mention })}
    />
    <Select
      label={words.inLayer}
      options={layerOptions(layers)}
      bind:value={() => layer.id, (layer) => narrowSpans({ layer })}
    />
  </fieldset>
{/if}
<fieldset class="columns">
  <legend>{words.ofNote}</legend>
  <Select
    label={words.review}
    none={words.any}
    options={named(["open", "started", "done"], words.states)}
    bind:value={() => review, (state) => place.narrow({ review: state && { state } })}
  />
  <Select
    label={words.coveredBy}
    none={words.any}
    options={layerOptions(layers)}
    bind:value={() => filter.layer, (layer) => place.narrow({ layer })}
  />
  {#each ["from", "to"] as const as end (end)}
    <Input
      label={words[end]}
      type="date"
      max="9999-12-31"
      bind:value={() => filter[end] ?? "", (date) => place.narrow({ [end]: date || undefined })}
    />
  {/each}
  {#if fields.value && key !== undefined}
    <Select
      label={words.field}
      options={fields.value.map(({ key }) => ({ id: key, name: key }))}
      bind:value={
        () => key,
        (key) => {
          chosenKey = key;
          place.narrow({ meta: undefined });
        }
      }
    />
    <Suggesting
      label={words.value}
      value={filter.meta?.value}
      suggest={async () => fields.value!.find((field) => field.key === key)?.values ?? []}
      onchange={(value) => place.narrow({ meta: value ? { key, value } : undefined })}
    />
  {/if}
  <Suggesting
    label={words.patient}
    value={filter.patient}
    suggest={patients}
    onchange={(patient) => place.narrow({ patient })}
  />
</fieldset>

<style>
  fieldset {
    gap: 10px 12px;
  }

  legend {
    padding: 0 0 6px;
    font-weight: 600;
  }
</style>
