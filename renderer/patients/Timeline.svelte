<script lang="ts">
  import Trash from "@lucide/svelte/icons/trash";
  import type { NoteSummary } from "../../main/api/types.ts";
  import type { Span } from "../../main/text/note.ts";
  import Callout from "../components/Callout.svelte";
  import Heading from "../components/Heading.svelte";
  import Pager from "../components/Pager.svelte";
  import { fullest } from "../entities/layer-choice.ts";
  import Unqualified from "../entities/Unqualified.svelte";
  import { t } from "../locale/messages.ts";
  import { call } from "../state/bridge.ts";
  import { firstNotes } from "../state/first-notes.ts";
  import { byId, layerOptions } from "../state/options.ts";
  import { getProject } from "../state/project.svelte.ts";
  import { Query } from "../state/query.svelte.ts";
  import { getView } from "../state/view.svelte.ts";
  import { getChoices } from "./choices.ts";
  import Visit from "./Visit.svelte";

  const PAGE = 20;
  const { patient, detail, onerase }: { patient: string; detail: string; onerase: () => void } =
    $props();
  const project = getProject();
  const view = getView();
  const choices = getChoices();
  const words = t.patients;
  let offset = $state(0);

  const timeline = new Query(async () => {
    const [all, chosen, page] = [project.lists.layers, choices.layer, { offset, limit: PAGE }];
    const { items } = await firstNotes({ patient, order: "date", ...page });
    const layers = all.filter(({ id }) => coverOf(items, id) > 0);
    const layer = byId(layers, chosen) ?? fullest(layers, ({ id }) => coverOf(items, id));
    const notes = await call("patients.read", { patient, layer: layer?.id, ...page });
    return { layers, layer, ...notes };
  });
  const { layers = [], layer, items = [], total = 0 } = $derived({ ...timeline.value });

  function coverOf(notes: NoteSummary[], id: number): number {
    return notes.filter((note) => note.layers.some((cover) => cover.layer === id)).length;
  }

  function open(note: number, span?: Span): void {
    view.showNotes({ filter: { patient }, order: "date", note, span, layer: layer?.id });
  }
</script>

<Heading title={patient} {detail}>
  {#if layer}
    <select aria-label={t.notes.layer} bind:value={() => layer.id, (id) => (choices.layer = id)}>
      {#each layerOptions(layers) as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  {/if}
  <button onclick={onerase}><Trash />{words.erase}</button>
</Heading>
{#if layer}<Unqualified {layer} />{/if}
{#if timeline.problem}<Callout kind="error">{timeline.problem}</Callout>{/if}
<ol aria-label={words.timeline}>
  {#each items as note (note.id)}<Visit {note} onopen={(span) => open(note.id, span)} />{/each}
</ol>
{#if total > PAGE}<Pager {total} size={PAGE} bind:offset />{/if}

<style>
  select {
    width: auto;
    max-width: 280px;
  }

  ol {
    padding: 0;
  }
</style>
