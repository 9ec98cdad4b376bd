<script lang="ts">
  import ArrowRight from "@lucide/svelte/icons/arrow-right";
  import type { Mention, QualifierFilter } from "../../main/api/types.ts";
  import Callout from "../components/Callout.svelte";
  import Heading from "../components/Heading.svelte";
  import NoteLinks from "../components/NoteLinks.svelte";
  import Segments from "../components/Segments.svelte";
  import { t } from "../locale/messages.ts";
  import { count } from "../locale/numbers.ts";
  import { firstNotes } from "../state/first-notes.ts";
  import { getColours } from "../state/project.svelte.ts";
  import { Query } from "../state/query.svelte.ts";
  import { getView } from "../state/view.svelte.ts";
  import { KINDS } from "./choices.ts";

  const SHOWN = 50;
  /** Characters before the mention: enough to show the cue that qualifies it. */
  const BEFORE = 60;
  interface Props {
    layer: number;
    mention: Mention;
    qualifier?: QualifierFilter;
  }
  const { layer, mention, qualifier }: Props = $props();
  const view = getView();
  const colours = getColours();
  const words = t.entities;
  const kinds = $derived(KINDS.filter((kind) => mention.counts[kind] > 0));
  // The notes are always of one kind, so that a denial never stands among findings.
  let kind = $derived(kinds.find((it) => it === qualifier) ?? kinds[0]);
  const filter = $derived({
    spans: { layer, mention: mention.mention, category: mention.category, qualifier: kind },
  });
  const found = new Query(async () => ({
    of: kind,
    ...(await firstNotes({ ...filter, before: BEFORE, limit: SHOWN })),
  }));
</script>

<Heading title={mention.mention} detail={mention.category}>
  <button class="primary" onclick={() => view.showNotes({ filter, layer })}>
    {words.openAll}<ArrowRight />
  </button>
</Heading>
<Segments
  label={words.contextsOf}
  options={kinds.map((id) => ({ id, name: t.qualifiers[id], detail: count(mention.counts[id]) }))}
  bind:value={kind}
/>
{#if found.value && found.value.of === kind}
  {const { items, total, searching } = $derived(found.value)}
  <div class={["card", { negated: kind === "negated" }]} style:--colour={colours(mention.category)}>
    <NoteLinks
      label={words.contexts}
      notes={items}
      onopen={({ id }) => view.showNotes({ filter, layer, note: id })}
    />
  </div>
  {#if searching || total > SHOWN}<p class="hint">{words.firstOnly(SHOWN)}</p>{/if}
{:else if found.problem}
  <Callout kind="error">{found.problem}</Callout>
{/if}

<style>
  .card {
    padding-block: 6px;
  }

  .negated :global(mark) {
    text-decoration: line-through;
  }
</style>
