<script lang="ts">
  import type { Inspection } from "../../main/api/types.ts";
  import Callout from "../components/Callout.svelte";
  import { t } from "../locale/messages.ts";
  import { count } from "../locale/numbers.ts";
  import NoteText from "../notes/NoteText.svelte";
  import { getProject, setColours } from "../state/project.svelte.ts";
  import Category from "../components/Category.svelte";

  const { inspection }: { inspection: Inspection } = $props();
  const project = getProject();
  const { name, files, notes, categories, preview, warnings } = $derived(inspection);
  const colours = $derived(project.coloursWith(categories));
  setColours((category) => colours(category));
</script>

<div class="row wrap summary">
  <strong class="clip">{name}</strong>
  <span class="muted grow">{t.import.found(notes, files)}</span>
  {#each categories as { category, count: spans } (category)}
    <span><Category name={category} /> <span class="muted">{count(spans)}</span></span>
  {/each}
</div>
{#each warnings as warning}<Callout kind="warning">{warning}</Callout>{/each}
<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<ul aria-label={t.import.preview} tabindex="0">
  {#each preview as { text, spans = [] }}<li><NoteText {text} {spans} /></li>{/each}
</ul>
{#if categories.length > 0}<p class="hint">{t.import.becomesGold}</p>{/if}

<style>
  .summary {
    gap: 2px 14px;
  }

  .grow {
    min-width: fit-content;
  }

  ul {
    height: 224px;
    overflow-y: auto;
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
