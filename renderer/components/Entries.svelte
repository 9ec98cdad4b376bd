<script
  lang="ts"
  generics="Entry extends { key: string; name: string; detail: string; group?: string }"
>
  import type { Snippet } from "svelte";
  import Pane from "./Pane.svelte";

  interface Props {
    label: string;
    entries: Entry[];
    /** The chosen entry's key. The first entry is shown while there is no such entry. */
    chosen: string | undefined;
    children: Snippet<[Entry]>;
  }
  let { label, entries, chosen = $bindable(), children }: Props = $props();
  const shown = $derived(entries.find(({ key }) => key === chosen) ?? entries[0]);
</script>

<nav aria-label={label}>
  {#each entries as { key, name, detail, group }, index (key)}
    {#if group !== entries[index - 1]?.group}<h2 class="hint">{group}</h2>{/if}
    <button aria-current={key === shown.key} onclick={() => (chosen = key)}>
      <span class="clip">{name}</span>
      <span class="hint clip">{detail}</span>
    </button>
  {/each}
</nav>
{#key shown.key}
  <Pane label={shown.name}>{@render children(shown)}</Pane>
{/key}

<style>
  nav {
    flex: none;
    width: 260px;
    padding: 8px;
    overflow-y: auto;
    border-right: 1px solid var(--line);
    background: var(--surface);
  }

  h2 {
    padding: 10px 12px 4px;
    font-weight: 600;
  }

  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0;
    width: 100%;
    padding: 8px 12px;
    border: 0;
    text-align: left;

    &[aria-current="true"] {
      background: var(--accent-soft);
      color: var(--accent);
      font-weight: 600;
    }
  }
</style>
