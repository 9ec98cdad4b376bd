<script lang="ts">
  import type { NoteSummary } from "../../main/api/types.ts";
  import Excerpt from "./Excerpt.svelte";

  interface Props {
    label: string;
    notes: NoteSummary[];
    /** One line of each excerpt. */
    brief?: boolean;
    onopen: (note: NoteSummary) => void;
  }
  const { label, notes, brief, onopen }: Props = $props();
</script>

<ul aria-label={label}>
  {#each notes as note (note.id)}
    <li>
      <button onclick={() => onopen(note)}>
        <span class={{ clip: brief }}><Excerpt text={note.excerpt} hit={note.hit} /></span>
        <span class="hint clip">
          {[note.meta?.patient, note.meta?.date, note.name].filter(Boolean).join(" · ")}
        </span>
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    margin-inline: -10px;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1px;
    width: 100%;
    padding: 8px 10px;
    border: 0;
    font-weight: 400;
    text-align: left;
    white-space: normal;
    overflow-wrap: anywhere;
  }
</style>
