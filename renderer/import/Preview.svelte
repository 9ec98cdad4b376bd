<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Inspection } from "../../main/api/types.ts";
  import { t } from "../locale/messages.ts";
  import { count } from "../locale/numbers.ts";
  import NoteText from "../notes/NoteText.svelte";
  import { getProject, setColours } from "../state/project.svelte.ts";
  import Category from "../components/Category.svelte";

  const { inspection, children }: { inspection: Inspection; children: Snippet } = $props();
  const project = getProject();
  const { name, files, notes, patients, categories, preview } = $derived(inspection);
  const colours = $derived(project.coloursWith(categories));
  setColours((category) => colours(category));
</script>

<div class="row wrap summary">
  <strong class="clip">{name}</strong>
  <span class="muted grow">{t.import.found(notes, files, patients)}</span>
  {#each categories as { category, count: spans } (category)}
    <span><Category name={category} /> <span class="muted">{count(spans)}</span></span>
  {/each}
</div>
{#if categories.length > 0}<p class="hint">{t.import.becomesGold}</p>{/if}
{@render children()}
<ul aria-label={t.import.preview}>
  {#each preview as { id, meta = { }, text, spans = [] }}
    <li>
      <p class="hint clip">{[id, ...Object.values(meta)].join(" · ")}</p>
      <NoteText {text} {spans} />
    </li>
  {/each}
</ul>

<style>
  .summary {
    gap: 2px 14px;
  }

  .grow {
    min-width: fit-content;
  }

  ul {
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  li {
    padding: 6px 14px;
  }

  li + li {
    border-top: 1px solid var(--line);
  }
</style>
