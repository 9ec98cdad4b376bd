<script lang="ts">
  import type { Snippet } from "svelte";

  const { title, detail, children }: { title: string; detail: string; children: Snippet } =
    $props();
</script>

<div class="row">
  <div class="grow">
    <h2>{title}</h2>
    <p class="muted">{detail}</p>
  </div>
  {@render children()}
</div>
