<script lang="ts">
  import type { Snippet } from "svelte";

  const { title, actions, children }: { title: string; actions?: Snippet; children: Snippet } =
    $props();
</script>

<main>
  <header class="row">
    <h1 class="grow">{title}</h1>
    {@render actions?.()}
  </header>
  <div>{@render children()}</div>
</main>

<style>
  main {
    display: grid;
    flex: 1;
    grid-template: 56px minmax(0, 1fr) / minmax(0, 1fr);
    min-width: 0;
  }

  header {
    padding: 0 20px;
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }

  div {
    display: flex;
  }
</style>
